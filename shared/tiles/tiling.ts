// Gives cells their tiles. This also runs inside exported modules, so it is small and imports no schema.
import { hash, pickWeighted } from '../core/random';
import { ALWAYS, ENDS_ABOVE, ENDS_BELOW, ENDS_LEFT, ENDS_RIGHT, matchesAt } from './lookup';
import type { Lookup, Match } from './lookup';
import { ALL_LAND } from './neighbourhood';

/** Keeps the tiles' random numbers apart from the terrain's. It spells "tile". */
const TILE_STREAM = 0x74696c65;

/** Cells row by row, 1 for land and 0 for water. */
export interface CellMap {
  columns: number;
  cells: Uint8Array;
}

/**
 * Tiles in the order of their cells. `layers[0]` has each cell's bottom tile and `layers[1]` the one on top
 * of it. A value is 0 for no tile, or else the id plus 1 with its flip bits, as in a Tiled map.
 */
export interface TileGrid {
  columns: number;
  rows: number;
  layers: Uint32Array[];
}

/** A row of cells between its neighbours on screen, which are absent where the map ends. */
export interface RowInPlace {
  above?: Uint8Array;
  cells: Uint8Array;
  below?: Uint8Array;
  /** The row's number in the whole map, on which variants and chance depend. */
  row: number;
}

export function createGrid(columns: number, rows: number): TileGrid {
  return { columns, rows, layers: [new Uint32Array(columns * rows)] };
}

/** Tiles a map whose first row is the top. */
export function tileMap(lookup: Lookup, map: CellMap, seed: number): TileGrid {
  const grid = createGrid(map.columns, map.cells.length / map.columns);
  for (let row = 0; row < grid.rows; row++) {
    const place = { above: rowOf(map, row - 1), cells: rowOf(map, row)!, below: rowOf(map, row + 1), row };
    tileRow(lookup, place, seed, grid, row);
  }
  return grid;
}

export function rowOf({ columns, cells }: CellMap, row: number): Uint8Array | undefined {
  const start = row * columns;
  return start >= 0 && start < cells.length ? cells.subarray(start, start + columns) : undefined;
}

/** Writes one row's tiles into row `gridRow` of a grid that has none there yet. */
export function tileRow(lookup: Lookup, place: RowInPlace, seed: number, grid: TileGrid, gridRow = 0): void {
  const { cells, above = cells, below = cells } = place;
  const { certain } = lookup;
  const bottom = grid.layers[0];
  const start = gridRow * grid.columns;
  const last = grid.columns - 1;
  const key = rowKey(seed, place.row);
  const ends = (place.above ? 0 : ENDS_ABOVE) | (place.below ? 0 : ENDS_BELOW);

  let around = ((above[0] << 2) | (cells[0] << 1) | below[0]) * 0o11;
  let sides = ends | ENDS_LEFT;
  for (let column = 0; column <= last; column++) {
    let next = column + 1;
    if (next > last) {
      next = last;
      sides |= ENDS_RIGHT;
    }
    around = ((around << 3) | (above[next] << 2) | (cells[next] << 1) | below[next]) & ALL_LAND;
    const tile = certain[around | sides];
    if (tile !== 0) bottom[start + column] = tile;
    else stack(matchesAt(lookup, around | sides), hash(key, column), grid.layers, start + column);
    sides = ends;
  }
}

export function rowKey(seed: number, row: number): number {
  return hash(hash(seed, TILE_STREAM), row);
}

/** Whether a rule with a chance applies, at a cell's first, second, … throw of the dice. */
export function isLucky(cellKey: number, throws: number, chance: number): boolean {
  return hash(cellKey, 2 * throws) % ALWAYS < chance;
}

/** A cell's tiles, bottom one first, as ids with their flip bits. */
export function tilesAt({ layers }: TileGrid, cell: number): number[] {
  return layers.filter((layer) => layer[cell] !== 0).map((layer) => layer[cell] - 1);
}

export function countUnmatched({ layers }: TileGrid): number {
  return layers[0].reduce((count, tile) => (tile === 0 ? count + 1 : count), 0);
}

/**
 * Draws are numbered by what has happened at this cell, never by a rule's place in the list, so adding or
 * moving a rule leaves every cell that it does not match as it was.
 */
function stack(matches: Match[], cellKey: number, layers: Uint32Array[], cell: number): void {
  let throws = 0;
  let depth = 0;
  for (const { rule, flips } of matches) {
    if (rule.chance < ALWAYS && !isLucky(cellKey, throws++, rule.chance)) continue;
    const { id } = pickWeighted(rule.through ? hash(cellKey, 2 * depth + 1) : cellKey, rule.variants)!;
    for (let pose = flips.length - 1; pose >= 0; pose--) {
      layers[depth] ??= new Uint32Array(layers[0].length);
      for (let layer = depth++; layer > 0; layer--) layers[layer][cell] = layers[layer - 1][cell];
      layers[0][cell] = (id + 1) | flips[pose];
    }
    if (!rule.through) return;
  }
}
