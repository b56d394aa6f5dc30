import type { Stretch } from '../../core/course';
import type { RiverBiome } from './biomes';
import { rowOf } from './cells';
import type { Course } from './flight';
import { frameOf, type Frame } from './frame';
import { placeObjects } from './fuel';
import { drawBiome } from './generators/draw';
import { bridgeOf, type Bridge, type RiverObject } from './objects';
import { repairSection } from './repair/repair';
import type { RiverPreset } from './schema';
import { createSections, repairsOf, type Section } from './section';

export interface RiverSection extends Section<RiverBiome> {
  bridge: Bridge;
  repairs: Stretch[];
  /** In order upstream. They are placed when first asked for. */
  readonly objects: RiverObject[];
}

/** An endless river, any part of which can be read at any time. */
export interface River extends Frame, Course {
  seed: number;
  repaired: boolean;
  section(index: number): RiverSection;
  /** The sections that hold any of these rows. */
  sectionsIn(rows: Stretch): Generator<RiverSection>;
}

const SECTIONS_KEPT = 32;

export function createRiver(preset: RiverPreset, seed: number, repair = preset.guarantee.repair): River {
  const frame = frameOf(preset);
  const { columns, rows } = frame;
  const make = createSections(frame, preset.biomes, seed, drawBiome, repair ? repairSection : undefined);
  const kept: RiverSection[] = [];

  function furnish(bare: Section<RiverBiome>): RiverSection {
    let objects: RiverObject[] | undefined;
    return {
      ...bare,
      bridge: bridgeOf(frame, bare),
      repairs: repairsOf(bare),
      get objects() {
        return (objects ??= placeObjects(frame, seed, bare, repair ? preset.game.fuelTicks : undefined));
      },
    };
  }

  function section(index: number): RiverSection {
    const slot = index % SECTIONS_KEPT;
    if (kept[slot]?.index !== index) kept[slot] = furnish(make(index));
    return kept[slot];
  }

  return {
    ...frame,
    seed,
    repaired: repair,
    section,
    row: (row) => (row < 0 ? undefined : rowOf(section(Math.floor(row / rows)).cells, columns, row % rows)),
    *sectionsIn({ from, to }) {
      for (let index = Math.floor(from / rows); index * rows < to; index++) yield section(index);
    },
  };
}
