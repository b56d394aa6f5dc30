import type { Span, Stretch } from '../core/course';
import { createTileGrid, tileGridRow, type RowInPlace, type TileGrid } from '../kernel/tiles/tiling';
import { lookupOf } from './compile';
import type { CellMap } from './grid';
import { artOf, listArt, rulesOf, type Tiled } from './sets';

/** Rows of a river from row `from` upstream, with the sections that they belong to. */
export interface RiverCells extends CellMap {
  from: number;
  spans: readonly Span[];
}

/** The grid's first row is river row `from`, the lowest on screen. */
export interface RiverTiles extends TileGrid {
  from: number;
  /** For each row, its sheet's place in `listArt(preset)`. */
  sheets: Uint16Array;
  /** The cells under the tiles, for what has no art to be drawn plain. */
  cells?: Uint8Array;
}

/**
 * Tiles the rows of `wanted`. A river has no outside between its sections, so `river` must also hold the
 * row after them and, unless they start at 0, the row before.
 */
export function tileRiver(preset: Tiled, seed: number, river: RiverCells, wanted: Stretch): RiverTiles {
  const rows = wanted.to - wanted.from;
  const tiles = { ...createTileGrid(river.columns, rows), from: wanted.from, sheets: new Uint16Array(rows) };
  const art = listArt(preset);
  for (const { from, to, biome } of river.spans) {
    const lookup = lookupOf(rulesOf(preset, biome));
    const sheet = art.indexOf(artOf(preset, biome));
    for (let row = Math.max(from, wanted.from); row < Math.min(to, wanted.to); row++) {
      tileGridRow(lookup, seed, placeOf(river, row), tiles, row - wanted.from);
      tiles.sheets[row - wanted.from] = sheet;
    }
  }
  const start = (wanted.from - river.from) * river.columns;
  return { ...tiles, cells: river.cells.slice(start, start + rows * river.columns) };
}

export function placeOf({ cells, columns, from }: RiverCells, row: number): RowInPlace {
  const startOf = (wanted: number): number => {
    const start = (wanted - from) * columns;
    if (start < 0 || start >= cells.length) throw new RangeError(`Tiling row ${row} needs row ${wanted}.`);
    return start;
  };
  const [above, start, below] = [startOf(row + 1), startOf(row), startOf(Math.max(0, row - 1))];
  return { cells, columns, above, start, below, row };
}
