import { divideUp } from '../numbers';
import { divideDown } from '../primitives';
import { rowsFromThroat, type Frame } from './frame';

export const WATER = 0;
export const LAND = 1;

/** Rows of cells, the most downstream first. */
export type Grid = Uint8Array[];

export function allLand(frame: Frame): Grid {
  const grid: Grid = [];
  for (let row = 0; row < frame.rows; row++) {
    grid.push(new Uint8Array(frame.columns));
    grid[row].fill(LAND);
  }
  return grid;
}

export function copyGrid(grid: Grid): Grid {
  const copy: Grid = [];
  for (const cells of grid) copy.push(cells.slice());
  return copy;
}

/** Fills all of a row but the `left` cells at one end and the `right` at the other. */
export function fillBetween(cells: Uint8Array, ground: number, left: number, right: number): void {
  if (left + right < cells.length) cells.fill(ground, left, cells.length - right);
}

export function drawThroats(frame: Frame, grid: Grid): void {
  for (let row = 0; row < frame.rows; row++) {
    if (rowsFromThroat(frame, row) > 0) continue;
    grid[row].fill(LAND);
    fillBetween(grid[row], WATER, frame.throatBank, frame.throatBank);
  }
}

/** The first cell from `from` on that is not `ground`, or the row's end. */
export function endOfRun(cells: Uint8Array, ground: number, from: number): number {
  let to = from;
  while (to < cells.length && cells[to] === ground) to++;
  return to;
}

/** From the pixel `left` up to but not including `right`. */
export interface Space {
  left: number;
  right: number;
}

/** The spaces across a grid that are all `ground` for `height` pixels from `y`. What lies past its ends is ignored. */
export function spacesAcross(grid: Grid, cell: number, y: number, height: number, ground: number): Space[] {
  const first = Math.max(0, divideDown(y, cell));
  const end = Math.min(grid.length, divideUp(y + height, cell));
  const spaces: Space[] = [];
  const columns = grid[0].length;
  let from = 0;
  for (let column = 0; column <= columns; column++) {
    if (column < columns && isColumnOf(grid, column, first, end, ground)) continue;
    if (column > from) spaces.push({ left: from * cell, right: column * cell });
    from = column + 1;
  }
  return spaces;
}

function isColumnOf(grid: Grid, column: number, first: number, end: number, ground: number): boolean {
  for (let row = first; row < end; row++) if (grid[row][column] !== ground) return false;
  return true;
}

export function rowToText(cells: Uint8Array): string {
  let text = '';
  for (const ground of cells) text += ground === LAND ? '#' : '~';
  return text;
}
