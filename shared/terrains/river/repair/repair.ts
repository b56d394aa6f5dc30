import { LAND, rowOf, WATER } from '../cells';
import type { Frame } from '../frame';
import { planChannel, straightLength, type Channel } from './channel';
import { fillDeadEnds, widenLanes } from './lanes';
import { isPassable } from './passage';

/** Gives a section that keeps every promise. One that keeps them already comes back as it was. */
export function repairSection(drawn: Uint8Array, frame: Frame): Uint8Array {
  const cells = drawn.slice();
  shoreUp(cells, frame);
  digWhereBlocked(cells, frame, planChannel(cells, frame));
  // No route uses the water that is filled, and more water spoils nothing, so each step keeps the last.
  fillDeadEnds(cells, frame);
  widenLanes(cells, frame);
  // A mirrored section stays mirrored: the water of two good rivers together is a good river.
  const facing = (at: number): number => at + frame.columns - 1 - 2 * (at % frame.columns);
  const mirrored = drawn.every((cell, at) => cell === drawn[facing(at)]);
  return mirrored ? cells.map((cell, at) => cell & cells[facing(at)]) : cells;
}

/** Puts land down both edges, and makes room to fly straight across the joins. */
function shoreUp(cells: Uint8Array, frame: Frame): void {
  const { columns, rows, cell } = frame;
  const bank = Math.floor((frame.start - frame.guarantee.margin) / cell);
  for (let row = 0; row < rows; row++) {
    const cellsOfRow = rowOf(cells, columns, row);
    cellsOfRow[0] = cellsOfRow[columns - 1] = LAND;
    if (Math.min(row, rows - 1 - row) * cell < straightLength(frame)) cellsOfRow.fill(WATER, bank, -bank);
  }
}

function digWhereBlocked(cells: Uint8Array, frame: Frame, channel: Channel): void {
  const { columns, craft, guarantee } = frame;
  const undug = channel.map(([from, to], row) =>
    rowOf(cells, columns, row).subarray(from, to).includes(LAND),
  );

  /** Digs the nearest stretch of the channel, at or before a row, that is not yet water. Gives its first row. */
  function dig(before: number): number {
    let row = undug.lastIndexOf(true, before);
    if (row < 0) return row;
    while (undug[row]) row++;
    for (; undug[row - 1]; undug[row] = false) rowOf(cells, columns, --row).fill(WATER, ...channel[row]);
    return row;
  }

  // A craft that steers further in a tick than it is wide can hop over land, which is no way for water.
  if (craft.steer + 1 > craft.width + 2 * guarantee.margin) while (dig(frame.rows) >= 0);
  if (undug.includes(true)) isPassable(cells, frame, dig);
}
