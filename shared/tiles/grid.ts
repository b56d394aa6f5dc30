// Tiles a whole map.
import type { TileLookup } from '../kernel/tiles/lookup';
import { createTileGrid, tileGridRow, type TileGrid } from '../kernel/tiles/tiling';

/** Cells row by row, 1 for land and 0 for water. */
export interface CellMap {
  columns: number;
  cells: Uint8Array;
}

/** The map's first row is the top. */
export function tileMap(lookup: TileLookup, { columns, cells }: CellMap, seed: number): TileGrid {
  const grid = createTileGrid(columns, cells.length / columns);
  for (let row = 0; row < grid.rows; row++) {
    const start = row * columns;
    const above = row > 0 ? start - columns : start;
    const below = row + 1 < grid.rows ? start + columns : start;
    tileGridRow(lookup, seed, { cells, columns, above, start, below, row }, grid, row);
  }
  return grid;
}

export function countUnmatched({ layers }: TileGrid): number {
  return layers[0].reduce((count, tile) => (tile === 0 ? count + 1 : count), 0);
}
