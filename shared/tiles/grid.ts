// Tiles a whole map.
import type { TileLookup } from '../kernel/tiles/lookup';
import { createTileGrid, tileGridRow, type RowInPlace, type TileGrid } from '../kernel/tiles/tiling';

/** Cells row by row, 1 for land and 0 for water. */
export interface CellMap {
  columns: number;
  cells: Uint8Array;
}

/** The map's first row is the top. */
export function tileMap(lookup: TileLookup, map: CellMap, seed: number): TileGrid {
  const grid = createTileGrid(map.columns, map.cells.length / map.columns);
  for (let row = 0; row < grid.rows; row++) tileGridRow(lookup, seed, placeInMap(map, row), grid, row);
  return grid;
}

export function placeInMap({ columns, cells }: CellMap, row: number): RowInPlace {
  const start = row * columns;
  const above = row > 0 ? start - columns : start;
  const below = start + columns < cells.length ? start + columns : start;
  return { cells, columns, above, start, below, row };
}
