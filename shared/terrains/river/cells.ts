// A section is a grid of cells, row by row from its start.
import type { Course } from './flight';
import type { Frame } from './frame';

export const WATER = 0;
export const LAND = 1;

export function allLand({ columns, rows }: Frame): Uint8Array {
  return new Uint8Array(columns * rows).fill(LAND);
}

/** A view of one row, so that writing to it changes the grid. */
export function rowOf(cells: Uint8Array, columns: number, row: number): Uint8Array {
  return cells.subarray(row * columns, (row + 1) * columns);
}

/** Calls `visit` with each run of water in a row, from its first cell up to the land after it. */
export function eachRun(row: Uint8Array, visit: (from: number, to: number) => void): void {
  for (let from = 0, to = 0; from < row.length; from = ++to) {
    while (row[to] === WATER) to++;
    if (to > from) visit(from, to);
    // The visitor may have widened the run.
    while (row[to] === WATER) to++;
  }
}

export function courseOf(cells: Uint8Array, { columns, cell }: Pick<Course, 'columns' | 'cell'>): Course {
  return {
    columns,
    cell,
    row: (row) => (row >= 0 && row * columns < cells.length ? rowOf(cells, columns, row) : undefined),
  };
}

export function rowToText(row: Uint8Array): string {
  let text = '';
  for (const cell of row) text += cell ? '#' : '~';
  return text;
}
