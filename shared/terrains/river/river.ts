// The kernel's river, with what the workbench and the game want to know of it.
import type { Span, Stretch, Tolerance } from '../../core/course';
import type { Frame } from '../../kernel/river/frame';
import { WATER, type Grid } from '../../kernel/river/grid';
import { cellsAt, objectsOn, openRiver, sectionAt, type RiverStream } from '../../kernel/river/river';
import type { Box, RiverObject, Section } from '../../kernel/river/section';
import { planRiver } from './plan';
import { layoutOf, scaleOf } from './scale';
import type { RiverCraft, RiverPreset } from './schema';

export interface Bridge extends Box {
  row: number;
}

/** The rows of a section, with its `lfsr` register if it has one. */
export interface RiverSpan extends Span {
  index: number;
  state?: number;
}

export interface RiverSection extends RiverSpan {
  grid: Grid;
  drawn: Grid;
  bridge: Bridge;
  /** The rows in which repair changed something. */
  repairs: Stretch[];
  /** In order upstream. They are placed when first asked for. */
  readonly objects: RiverObject[];
}

export interface River extends RiverStream, Pick<Frame, 'columns' | 'rows' | 'cell' | 'lane' | 'start'> {
  rate: number;
  /** How many times their usual size its objects are. */
  scale: number;
  craft: RiverCraft;
  guarantee: Tolerance;
  row(index: number): Uint8Array;
  section(index: number): RiverSection;
  /** The sections that hold any of these rows. */
  sectionsIn(rows: Stretch): Generator<RiverSection>;
}

export function createRiver(preset: RiverPreset, seed: number, repair?: boolean): River {
  const stream = openRiver(planRiver(preset, { repair, objects: true }), seed, 0);
  const { columns, rows, cell, lane, start } = stream.plan.frame;
  const { bridgeDepth } = layoutOf(preset);
  const described = new WeakMap<Section, RiverSection>();

  function section(index: number): RiverSection {
    const made = sectionAt(stream, index);
    if (!described.has(made)) described.set(made, describe(stream, made, bridgeDepth));
    return described.get(made)!;
  }

  return {
    ...stream,
    columns,
    rows,
    cell,
    lane,
    start,
    rate: preset.rate,
    scale: scaleOf(preset),
    craft: preset.craft,
    guarantee: preset.guarantee,
    row: (index) => cellsAt(stream, index),
    section,
    *sectionsIn({ from, to }) {
      for (let index = Math.floor(from / rows); index * rows < to; index++) yield section(index);
    },
  };
}

export function spanOf({ index, from, to, biome, state }: RiverSpan): RiverSpan {
  return { index, from, to, biome, state };
}

function describe(stream: RiverStream, section: Section, bridgeDepth: number): RiverSection {
  const { frame, biomes } = stream.plan;
  const { index, grid, drawn } = section;
  const from = index * frame.rows;
  const to = from + frame.rows;
  return {
    index,
    from,
    to,
    biome: biomes[section.biome].name,
    state: section.register || undefined,
    grid,
    drawn,
    bridge: bridgeOver(frame, grid.at(-1)!, to, bridgeDepth),
    repairs: repairsIn(section, from),
    get objects() {
      return objectsOn(stream, stream.plan.objects!, section);
    },
  };
}

/** A bridge spans the water of a section's last row, and ends where the section does. */
function bridgeOver({ columns, cell }: Frame, cells: Uint8Array, to: number, depth: number): Bridge {
  const bank = cells.indexOf(WATER);
  const [x, width] = [bank * cell, (columns - 2 * bank) * cell];
  return { row: to - 1, x, y: to * cell - depth, width, height: depth };
}

function repairsIn({ grid, drawn }: Section, from: number): Stretch[] {
  const repairs: Stretch[] = [];
  for (let row = 0; grid !== drawn && row < grid.length; row++) {
    if (isSame(grid[row], drawn[row])) continue;
    const last = repairs.at(-1);
    if (last?.to === from + row) last.to++;
    else repairs.push({ from: from + row, to: from + row + 1 });
  }
  return repairs;
}

function isSame(cells: Uint8Array, others: Uint8Array): boolean {
  for (let column = 0; column < cells.length; column++) if (cells[column] !== others[column]) return false;
  return true;
}
