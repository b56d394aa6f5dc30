// The channel that is cheapest to dig through a section, and wide enough for every way of flying it.
//
// The section is cut into legs, in each of which a guide moves by one stride or none. A craft at any of the
// speeds follows the guide less than a turn behind, so a rectangle for each leg holds all of them.
import { hundredths } from '../../../core/numbers';
import type { Frame } from '../frame';
import { cautiousLength, turnLength } from './passage';

/** For each row, the cells that the channel covers: from the first up to the one after it. */
export type Channel = [from: number, to: number][];

type Rectangle = [left: number, right: number, first: number, end: number];

/** Digging a cell always costs more than any amount of steering. */
const DIGGING = 1e5;

/** The pixels at each end of a section in which the craft flies straight, as its turns straddle the join. */
export function straightLength(frame: Frame): number {
  const turn = turnLength(frame, frame.speeds.at(-1)!);
  return Math.max(frame.throatRows * frame.cell, turn + cautiousLength(frame));
}

export function planChannel(cells: Uint8Array, frame: Frame): Channel {
  const { columns, rows, cell, craft, guarantee } = frame;
  const speed = frame.speeds.at(-1)!;
  const turn = hundredths(speed) * guarantee.hold;
  // A leg is a whole number of turns, and no shorter than a row, which bounds the work.
  const turns = Math.ceil((cell * 100) / turn);
  const legs = Math.ceil((rows * cell * 100) / (turns * turn));
  const stride = turns * guarantee.hold * hundredths(craft.steer);
  const middle = Math.min(legs >> 1, Math.floor((frame.start * 100) / stride));
  const places = 2 * middle + 1;
  const straight = straightLength(frame);
  const landIn = countLand(cells, columns);

  const tailAt = (leg: number): number => Math.floor((leg * turns * turn) / 100);
  const noseAt = (leg: number): number => tailAt(leg + 1) + turnLength(frame, speed) + cautiousLength(frame);
  const lefts = new Int32Array(places);
  const rights = lefts.map((_, place) => {
    const x = frame.start + Math.floor(((place - middle) * stride) / 100);
    lefts[place] = Math.floor((x - guarantee.margin) / cell);
    return Math.ceil((x + craft.width + guarantee.margin) / cell);
  });
  const rowsOf = (leg: number): [number, number] => [
    Math.floor(tailAt(leg) / cell),
    Math.min(rows, Math.ceil(noseAt(leg) / cell)),
  ];

  // Backwards from the far throat: what the rest costs from each place, and where to go next.
  const nexts = new Int32Array(legs * places);
  let rest = new Float64Array(places).fill(Infinity);
  rest[middle] = 0;
  for (let leg = legs; leg--;) {
    const [first, end] = rowsOf(leg);
    const swing = +(tailAt(leg) >= straight && noseAt(leg) <= rows * cell - straight);
    const costs = rest.slice().fill(Infinity);
    for (let place = 0; place < places; place++) {
      for (let next = place - swing; next <= place + swing; next++) {
        const left = lefts[Math.min(place, next)];
        const right = rights[Math.max(place, next)];
        if (!(left > 0 && right < columns)) continue;
        const cost = rest[next] + landIn(left, right, first, end) * DIGGING + Math.abs(next - place);
        if (cost < costs[place]) {
          costs[place] = cost;
          nexts[leg * places + place] = next;
        }
      }
    }
    rest = costs;
  }

  const channel: Channel = [];
  for (let leg = 0, place = middle; leg < legs; leg++) {
    const next = nexts[leg * places + place];
    const [first, end] = rowsOf(leg);
    for (let row = first; row < end; row++) {
      const [from, to] = channel[row] ?? [columns, 0];
      channel[row] = [Math.min(from, lefts[place], lefts[next]), Math.max(to, rights[place], rights[next])];
    }
    place = next;
  }
  return channel;
}

/** Counts the land in any rectangle at once, from a table of sums. */
function countLand(cells: Uint8Array, columns: number): (...rectangle: Rectangle) => number {
  // Each entry is the land in the rows before it, left of its column. The last column is never asked for.
  const sums = new Int32Array(cells.length + columns);
  for (let at = 0, inRow = 0; at < cells.length; inRow += cells[at++]) {
    if (at % columns === 0) inRow = 0;
    sums[at + columns] = sums[at] + inRow;
  }
  return (left, right, first, end) =>
    sums[end * columns + right] -
    sums[end * columns + left] -
    sums[first * columns + right] +
    sums[first * columns + left];
}
