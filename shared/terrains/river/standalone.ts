// All that an exported river module may use. Whatever its entry does not name is left out of it.
import type { Scheduled } from '../../core/schedule';
import type { TileLookup } from '../../kernel/tiles/lookup';
import { tileRow } from '../../kernel/tiles/tiling';
import { rowOf, rowToText } from './cells';
import type { Frame } from './frame';
import { placeObjects } from './fuel';
import type { Populated, RiverObject } from './objects';
import type { RiverCraft } from './schema';
import { createSections, type Generator, type Repair, type Section } from './section';

export { createTileLookup } from '../../kernel/tiles/lookup';
export { drawLfsr } from './generators/lfsr';
export { drawPath } from './generators/path';
export { drawWfc } from './generators/wfc/river';
export { drawWfcRows } from './generators/wfc/rows';
export { repairSection } from './repair/repair';

export interface StandaloneRow {
  /** `#` for land and `~` for water. */
  row: string;
  bridge: boolean;
  biome: string;
  /** Those whose downstream edge is in this row. */
  objects?: RiverObject[];
  /** Each cell's tiles, bottom one first, as ids with Tiled's flip bits. */
  tiles?: number[][];
}

export interface StandaloneRiver {
  seed: number;
  /** The craft's left edge at a section's start, and the size of a cell, in pixels. */
  start: number;
  cell: number;
  craft: RiverCraft;
  next(): StandaloneRow;
  /** A river does not depend on the speed flown, so this changes nothing. */
  setSpeed(speed: number): void;
}

interface Biome extends Scheduled {
  name: string;
  draw: Generator<Biome>;
}

/** Adds to a row. It is made once for each section, and given the row's number in that section. */
type Extra<Settings> = (
  frame: Frame,
  seed: number,
  section: Section<Settings>,
) => (out: StandaloneRow, row: number) => void;

/** Streams rows from the start of section `index`. */
export function streamRiver<Settings extends Biome>(
  frame: Frame,
  biomes: Settings[],
  seed: number,
  index: number,
  repair: Repair | undefined,
  extras: Extra<Settings>[],
): StandaloneRiver {
  const make = createSections(frame, biomes, seed, (plot, biome) => biome.draw(plot, biome), repair);
  let section: Section<Settings>;
  let adders: ReturnType<Extra<Settings>>[];
  let row = 0;
  return {
    seed,
    start: frame.start,
    cell: frame.cell,
    craft: { ...frame.craft },
    setSpeed() {},
    next() {
      if (row === 0) {
        section = make(index++);
        adders = extras.map((extra) => extra(frame, seed, section));
      }
      const text = rowToText(rowOf(section.cells, frame.columns, row));
      const out = { row: text, bridge: row === frame.rows - 1, biome: section.biome };
      for (const add of adders) add(out, row);
      row = (row + 1) % frame.rows;
      return out;
    },
  };
}

export function withObjects(fuelTicks?: number): Extra<Populated['settings']> {
  return (frame, seed, section) => {
    const objects = placeObjects(frame, seed, section, fuelTicks);
    return (out, row) => {
      out.objects = objects.filter(({ y }) => Math.floor(y / frame.cell) === section.from + row);
    };
  };
}

/** A biome's `table` is the place of its rules among these. */
export function withTiles(lookups: TileLookup[]): Extra<{ table: number }> {
  return ({ columns, rows }, seed, section) =>
    (out, row) => {
      // Every throat is alike, so the row across a join is the same as the row before it.
      const cellsOf = (near: number): Uint8Array =>
        rowOf(section.cells, columns, Math.max(0, Math.min(near, rows - 1)));
      const below = section.from + row > 0 ? cellsOf(row - 1) : undefined;
      const lookup = lookups[section.settings.table];
      out.tiles = tileRow(lookup, seed, section.from + row, cellsOf(row + 1), cellsOf(row), below);
    };
}
