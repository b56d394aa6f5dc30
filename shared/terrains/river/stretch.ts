import type { Span, Stretch } from '../../core/course';
import { blocksOf, type Block } from './generators/lfsr';
import type { Bridge, RiverObject } from './objects';
import type { River } from './river';

/** A section, with its `lfsr` register if it has one. */
export interface RiverSpan extends Span {
  index: number;
  state?: number;
}

/** Some rows of a river as plain data. Spans and repairs are whole, so they may reach past the rows. */
export interface RiverStretch extends Stretch {
  columns: number;
  cell: number;
  start: number;
  /** Row `from` first, 1 for land. */
  cells: Uint8Array;
  /** The same cells before repair. */
  drawn: Uint8Array;
  spans: RiverSpan[];
  repairs: Stretch[];
  /** The blocks of `lfsr` sections, each with the register that shaped it. */
  blocks: Block[];
  bridges: Bridge[];
  objects: RiverObject[];
}

export function spanOf({ index, from, to, biome, state }: RiverSpan): RiverSpan {
  return { index, from, to, biome, state };
}

export function readStretch(river: River, { from, to }: Stretch, withObjects = false): RiverStretch {
  const { columns, cell, start } = river;
  const size = (to - from) * columns;
  const [cells, drawn] = [new Uint8Array(size), new Uint8Array(size)];
  const lists = { spans: [], repairs: [], blocks: [], bridges: [], objects: [] };
  const stretch: RiverStretch = { from, to, columns, cell, start, cells, drawn, ...lists };

  for (const section of river.sectionsIn({ from, to })) {
    const first = Math.max(from, section.from);
    const part = [first, Math.min(to, section.to)].map((row) => (row - section.from) * columns);
    cells.set(section.cells.subarray(...part), (first - from) * columns);
    drawn.set(section.drawn.subarray(...part), (first - from) * columns);

    stretch.spans.push(spanOf(section));
    stretch.repairs.push(...section.repairs.filter((repair) => repair.to > from && repair.from < to));
    if (section.state) stretch.blocks.push(...blocksOf(section, section.state));
    if (section.bridge.row < to) stretch.bridges.push(section.bridge);
    if (withObjects) {
      stretch.objects.push(
        ...section.objects.filter(({ y, height }) => y + height > from * cell && y < to * cell),
      );
    }
  }
  return stretch;
}
