// The promises about a river's shape: no ponds, no dead ends, and no run narrower than the lane.
import { eachRun, LAND, rowOf, WATER } from '../cells';
import type { Frame } from '../frame';

/** Fills all water that is not on a way from the first row to the last. There must be such a way. */
export function fillDeadEnds(cells: Uint8Array, { columns, rows }: Frame): void {
  for (const back of [-1, 1]) {
    for (let row = back < 0 ? 1 : rows - 2; row >= 0 && row < rows; row -= back) {
      const cellsOfRow = rowOf(cells, columns, row);
      const behind = (row + back) * columns;
      eachRun(cellsOfRow, (from, to) => {
        if (cells.indexOf(WATER, behind + from) >>> 0 >= behind + to) cellsOfRow.fill(LAND, from, to);
      });
    }
  }
}

/** Widens each narrow run on the side where the rows around it have most water, so that banks stay smooth. */
export function widenLanes(cells: Uint8Array, { columns, rows, lane }: Frame): void {
  for (let row = 1; row < rows - 1; row++) {
    const cellsOfRow = rowOf(cells, columns, row);
    eachRun(cellsOfRow, (from, to) => {
      if (to - from >= lane) return;
      let best = from;
      let least = Infinity;
      for (let left = Math.max(1, to - lane); left <= from && left + lane < columns; left++) {
        let land = 0;
        for (let at = row * columns + left; at < row * columns + left + lane; at++) {
          land += cells[at - columns] + 3 * cells[at] + cells[at + columns];
        }
        if (land < least) [least, best] = [land, left];
      }
      cellsOfRow.fill(WATER, best, best + lane);
    });
  }
}
