// Gives cells their tiles. This also runs inside exported modules, so it is small and imports no schema.
import { hash, pickWeighted } from '../core/random';
import { ALWAYS, ENDS_ABOVE, ENDS_BELOW, ENDS_LEFT, ENDS_RIGHT, matchesAt, UNSETTLED } from './lookup';
import type { Lookup, Match } from './lookup';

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
export function tileMap(lookup: Lookup, { columns, cells }: CellMap, seed: number): TileGrid {
  const grid = createGrid(columns, cells.length / columns);
  const view = new DataView(cells.buffer, cells.byteOffset);
  for (let row = 0; row < grid.rows; row++) {
    const ends = (row > 0 ? 0 : ENDS_ABOVE) | (row + 1 < grid.rows ? 0 : ENDS_BELOW);
    const start = row * columns;
    if (lookUp(lookup, view, start, ends, grid, start)) settle(lookup, rowKey(seed, row), grid, start);
  }
  return grid;
}

/** Writes one row's tiles into row `gridRow` of a grid that has none there yet. */
export function tileRow(lookup: Lookup, place: RowInPlace, seed: number, grid: TileGrid, gridRow = 0): void {
  const { columns } = grid;
  const band = new Uint8Array(3 * columns);
  [place.above, place.cells, place.below].forEach((row, index) => band.set(row ?? [], index * columns));
  const ends = (place.above ? 0 : ENDS_ABOVE) | (place.below ? 0 : ENDS_BELOW);
  const start = gridRow * columns;
  if (lookUp(lookup, new DataView(band.buffer), columns, ends, grid, start))
    settle(lookup, rowKey(seed, place.row), grid, start);
}

/**
 * Copies the lookup's entry for each cell of the row at `middle` into the grid at `start`, and says whether
 * any is unsettled. Most of tiling's time is spent here, so away from the row's ends it reads four cells at once.
 */
function lookUp(
  { certain }: Lookup,
  cells: DataView,
  middle: number,
  ends: number,
  { columns, layers }: TileGrid,
  start: number,
): number {
  const bottom = layers[0];
  const up = ends & ENDS_ABOVE ? 0 : columns;
  const down = ends & ENDS_BELOW ? 0 : columns;
  const last = columns - 1;
  let around =
    (tripleAt(cells, middle, up, down) * 0o110) | tripleAt(cells, middle + Math.min(1, last), up, down);
  let bits = (bottom[start] = certain[around | ends | ENDS_LEFT | (last === 0 ? ENDS_RIGHT : 0)]);
  let column = 1;
  for (; column + 4 <= last; column += 4) {
    const next = middle + column + 1;
    const four = (cells.getInt32(next - up) << 2) | (cells.getInt32(next) << 1) | cells.getInt32(next + down);
    around =
      (around << 12) | ((four >> 15) & 0o7000) | ((four >> 10) & 0o700) | ((four >> 5) & 0o70) | (four & 7);
    const at = start + column;
    bits |= bottom[at] = certain[((around >> 9) & 0o777) | ends];
    bits |= bottom[at + 1] = certain[((around >> 6) & 0o777) | ends];
    bits |= bottom[at + 2] = certain[((around >> 3) & 0o777) | ends];
    bits |= bottom[at + 3] = certain[(around & 0o777) | ends];
  }
  for (; column <= last; column++) {
    around = ((around << 3) | tripleAt(cells, middle + Math.min(column + 1, last), up, down)) & 0o777;
    bits |= bottom[start + column] = certain[around | ends | (column === last ? ENDS_RIGHT : 0)];
  }
  return bits & UNSETTLED;
}

/** One column of a neighbourhood: a cell, with those `up` before it and `down` after it in the map. */
function tripleAt(cells: DataView, at: number, up: number, down: number): number {
  return 4 * cells.getUint8(at - up) + 2 * cells.getUint8(at) + cells.getUint8(at + down);
}

/** Works out the cells of a row that have variants, chance or layers, or whose situation is new. */
function settle(lookup: Lookup, key: number, { columns, layers }: TileGrid, start: number): void {
  const bottom = layers[0];
  for (let column = 0; column < columns; column++) {
    const entry = bottom[start + column];
    if (!(entry & UNSETTLED)) continue;
    bottom[start + column] = 0;
    stack(matchesAt(lookup, entry - UNSETTLED), hash(key, column), layers, start + column);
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
