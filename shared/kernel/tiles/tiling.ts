// Gives cells their tiles. A tile is an id with Tiled's flip bits.
import { hash, pickIndex } from '../random';
import { matchesAt, UNCERTAIN_TILE, type RuleMatch, type TileLookup } from './lookup';
import { ENDS_ABOVE, ENDS_BELOW, ENDS_LEFT, ENDS_RIGHT, FULL_CHANCE } from './rules';

/** Keeps the tiles' random numbers apart from the terrain's. It spells "tile". */
const TILE_STREAM = 0x74696c65;

/** A row of a map, and its neighbours on screen. */
export interface RowInPlace {
  /** The map, with 1 for land and 0 for water. */
  cells: Uint8Array;
  columns: number;
  /** Where in `cells` each of the three rows starts. Where the map ends, the row stands in for its neighbour. */
  above: number;
  start: number;
  below: number;
  /** The row's number in the whole terrain, on which variants and chance depend. */
  row: number;
}

/**
 * Tiles in the order of their cells. `layers[0]` has each cell's bottom tile and `layers[1]` the one on top
 * of it. A value is 0 for no tile, or else the tile plus 1, as in a Tiled map but signed.
 */
export interface TileGrid {
  columns: number;
  rows: number;
  layers: Int32Array[];
}

/** The tiles of each cell of a row, bottom one first. A neighbour on screen is `undefined` where the map ends. */
export function tileRow(
  lookup: TileLookup,
  seed: number,
  row: number,
  above: Uint8Array | undefined,
  cells: Uint8Array,
  below: Uint8Array | undefined,
): number[][] {
  const columns = cells.length;
  const place: RowInPlace = {
    cells: new Uint8Array(3 * columns),
    columns,
    start: 0,
    above: above === undefined ? 0 : columns,
    below: below === undefined ? 0 : 2 * columns,
    row,
  };
  for (let column = 0; column < columns; column++) {
    place.cells[column] = cells[column];
    if (above !== undefined) place.cells[place.above + column] = above[column];
    if (below !== undefined) place.cells[place.below + column] = below[column];
  }
  const grid = createTileGrid(columns, 1);
  tileGridRow(lookup, seed, place, grid, 0);
  const tiles: number[][] = [];
  for (let column = 0; column < columns; column++) tiles.push(tilesAt(grid, column));
  return tiles;
}

export function createTileGrid(columns: number, rows: number): TileGrid {
  return { columns, rows, layers: [new Int32Array(columns * rows)] };
}

/** A cell's tiles, bottom one first. */
export function tilesAt(grid: TileGrid, cell: number): number[] {
  const tiles: number[] = [];
  for (const layer of grid.layers) {
    if (layer[cell] !== 0) tiles.push((layer[cell] - 1) >>> 0);
  }
  return tiles;
}

/** Writes one row's tiles into a row of a grid that has none there yet. */
export function tileGridRow(
  lookup: TileLookup,
  seed: number,
  place: RowInPlace,
  grid: TileGrid,
  gridRow: number,
): void {
  const bottom = grid.layers[0];
  const start = gridRow * grid.columns;
  if (lookUpTiles(lookup.certain, place, bottom, start)) return;

  const key = tileRowKey(seed, place.row);
  for (let column = 0; column < grid.columns; column++) {
    const entry = bottom[start + column];
    if ((entry & UNCERTAIN_TILE) === 0) continue;
    bottom[start + column] = 0;
    stackTiles(matchesAt(lookup, entry - UNCERTAIN_TILE), hash(key, column), grid.layers, start + column);
  }
}

/**
 * Copies each cell's entry in `certain` to `out`, and says whether all are tiles. Most of tiling's time is
 * spent here, so away from the row's ends it moves four cells at a step.
 */
function lookUpTiles(certain: Int32Array, place: RowInPlace, out: Int32Array, start: number): boolean {
  const { cells, columns } = place;
  const up = place.above - place.start;
  const down = place.below - place.start;
  const ends = (up === 0 ? ENDS_ABOVE : 0) | (down === 0 ? ENDS_BELOW : 0);
  const last = columns - 1;
  let around = situationAt(place, 0);
  out[start] = certain[around];
  let entries = out[start];
  let column = 1;
  for (; column + 4 <= last; column += 4) {
    const next = place.start + column + 1;
    around =
      (around << 12) |
      (squaresAt(cells, next, up, down) << 9) |
      (squaresAt(cells, next + 1, up, down) << 6) |
      (squaresAt(cells, next + 2, up, down) << 3) |
      squaresAt(cells, next + 3, up, down);
    const first = certain[((around >> 9) & 0b111_111_111) | ends];
    const second = certain[((around >> 6) & 0b111_111_111) | ends];
    const third = certain[((around >> 3) & 0b111_111_111) | ends];
    const fourth = certain[(around & 0b111_111_111) | ends];
    const at = start + column;
    out[at] = first;
    out[at + 1] = second;
    out[at + 2] = third;
    out[at + 3] = fourth;
    entries |= first | second | third | fourth;
  }
  for (; column <= last; column++) {
    out[start + column] = certain[situationAt(place, column)];
    entries |= out[start + column];
  }
  return (entries & UNCERTAIN_TILE) === 0;
}

export function situationAt(place: RowInPlace, column: number): number {
  const { cells, start } = place;
  const up = place.above - start;
  const down = place.below - start;
  const last = place.columns - 1;
  return (
    (squaresAt(cells, start + Math.max(column - 1, 0), up, down) << 6) |
    (squaresAt(cells, start + column, up, down) << 3) |
    squaresAt(cells, start + Math.min(column + 1, last), up, down) |
    (up === 0 ? ENDS_ABOVE : 0) |
    (down === 0 ? ENDS_BELOW : 0) |
    (column === 0 ? ENDS_LEFT : 0) |
    (column === last ? ENDS_RIGHT : 0)
  );
}

/** One column of a neighbourhood, as three bits. */
function squaresAt(cells: Uint8Array, at: number, up: number, down: number): number {
  return (cells[at + up] << 2) | (cells[at] << 1) | cells[at + down];
}

/** A cell's key is the hash of this and its column. */
export function tileRowKey(seed: number, row: number): number {
  return hash(hash(seed, TILE_STREAM), row);
}

/** Whether a rule with a chance applies, at a cell's first, second, … throw of the dice. */
export function winsThrow(cellKey: number, throws: number, chance: number): boolean {
  return hash(cellKey, 2 * throws) % FULL_CHANCE < chance;
}

/**
 * Draws are numbered by what has happened at this cell, never by a rule's place in the list, so adding or
 * moving a rule leaves every cell that it does not match as it was.
 */
function stackTiles(matches: RuleMatch[], cellKey: number, layers: Int32Array[], cell: number): void {
  let throws = 0;
  let depth = 0;
  for (let at = 0; at < matches.length; at++) {
    const { rule, flips } = matches[at];
    if (rule.chance < FULL_CHANCE) {
      throws++;
      if (!winsThrow(cellKey, throws - 1, rule.chance)) continue;
    }
    const id = rule.ids[pickIndex(rule.through ? hash(cellKey, 2 * depth + 1) : cellKey, rule.totals)];
    for (let pose = flips.length - 1; pose >= 0; pose--) {
      if (depth === layers.length) layers.push(new Int32Array(layers[0].length));
      for (let layer = depth; layer > 0; layer--) layers[layer][cell] = layers[layer - 1][cell];
      layers[0][cell] = (id + 1) | flips[pose];
      depth++;
    }
    if (!rule.through) return;
  }
}
