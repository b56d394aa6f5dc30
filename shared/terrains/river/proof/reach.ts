// Every place that the craft can reach, tick by tick. The proof, the corridor and repair all rest on this.
//
// The input changes only at the start of a turn of `hold` ticks, and a turn moves the craft a whole stride
// or not at all. So between turns the craft is on a lattice, and a set of places is a few intervals of it.
import type { Tolerance } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import { eachRun } from '../cells';
import type { Course, Flight } from '../flight';
import type { RiverCraft } from '../schema';

export interface Pilotage extends Tolerance {
  craft: RiverCraft;
  speed: number;
}

/** Places for the craft's left edge, in hundredths of a pixel. Both ends count. */
export type Interval = [low: number, high: number];

/** The places at the start of a turn from which this steer survives the turn. */
export type Move = [low: number, high: number, steer: number];

/** Where the craft fits when its tail is `y` pixels upstream. */
export type Gaps = (y: number) => Interval[];

export interface Reach {
  /** Where the craft can be after the last turn. Empty if nothing survives. */
  places: Interval[];
  /** The first tick that no inputs survive, if there is one. */
  lostAt: number;
}

/** Reads each row once and keeps none, so `y` must never go back. */
export function scanGaps(course: Course, { width, height }: RiverCraft, margin: number): Gaps {
  const { columns, cell } = course;
  const lastLand = new Int32Array(columns).fill(-1);
  const blocked = new Uint8Array(columns);
  let gaps: Interval[] = [];
  let tail = -1;
  let unread = 0;

  return (y) => {
    const first = Math.floor(y / cell);
    if (first === tail && unread * cell >= y + height) return gaps;
    tail = first;
    for (unread = Math.max(unread, tail); unread * cell < y + height; unread++) {
      const row = course.row(unread);
      for (let column = 0; column < columns; column++) if (!row || row[column]) lastLand[column] = unread;
    }
    for (let column = 0; column < columns; column++) blocked[column] = +(lastLand[column] >= tail);
    gaps = [];
    eachRun(blocked, (from, to) =>
      gaps.push([(from * cell + margin) * 100, (to * cell - width - margin) * 100 + 99]),
    );
    return gaps;
  };
}

export function strideOf({ craft, hold }: Pilotage): number {
  return hundredths(craft.steer) * hold;
}

export function includes(places: readonly (Interval | Move)[], x: number): boolean {
  return places.some(([low, high]) => low <= x && x <= high);
}

/**
 * Follows every input for `ticks` ticks from a state in which the input is free to change. A `trail` is given
 * the places at the start of each turn, and a flight goes on from the last that it already holds.
 */
export function reach(
  gapsAt: Gaps,
  pilotage: Pilotage,
  { x, y }: Flight,
  ticks: number,
  onTurn?: (moves: Move[]) => void,
  trail?: Interval[][],
): Reach {
  const step = hundredths(pilotage.craft.steer);
  const speed = hundredths(pilotage.speed);
  const stride = strideOf(pilotage);
  const ahead: Interval[][] = [];
  let places: Interval[] = trail?.pop() ?? (includes(gapsAt(Math.floor(y / 100)), x) ? [[x, x]] : []);
  let moves: Move[];
  let turnStart = (trail?.length ?? 0) * pilotage.hold;
  let turnLength = 0;
  let lostAt = 0;

  function follow(low: number, high: number, steer: number, done: number): void {
    if (turnStart + done >= lostAt) lostAt = turnStart + done + 1;
    if (done === turnLength) return void moves.push([low, high, steer]);
    const moved = steer * step * (done + 1);
    const gaps = ahead[done];
    for (let at = firstReaching(gaps, low + moved); at < gaps.length && gaps[at][0] <= high + moved; at++) {
      const gap = gaps[at];
      const under = gap[0] - moved - low;
      const over = high + moved - gap[1];
      const from = under > 0 ? low + Math.ceil(under / stride) * stride : low;
      const to = over > 0 ? high - Math.ceil(over / stride) * stride : high;
      if (from <= to) follow(from, to, steer, done + 1);
    }
  }

  for (; turnStart < ticks && places.length; turnStart += turnLength) {
    trail?.push(places);
    turnLength = Math.min(pilotage.hold, ticks - turnStart);
    for (let done = 0; done < turnLength; done++) {
      ahead[done] = gapsAt(Math.floor((y + (turnStart + done + 1) * speed) / 100));
    }
    moves = [];
    for (const [low, high] of places) for (let steer = -1; steer < 2; steer++) follow(low, high, steer, 0);
    onTurn?.(moves);
    places = unite(moves, stride, stride);
  }
  return { places, lostAt };
}

/** The first of these intervals, which are in order, that ends at or after `x`. */
function firstReaching(intervals: Interval[], x: number): number {
  let first = 0;
  for (let end = intervals.length; first < end;) {
    const middle = (first + end) >> 1;
    if (intervals[middle][1] < x) first = middle + 1;
    else end = middle;
  }
  return first;
}

/** Where these moves are once each has gone `distance` its own way. Places a stride apart are joined. */
export function unite(moves: Move[], distance: number, stride: number): Interval[] {
  const places: Interval[] = [];
  for (const move of moves) {
    let low = move[0] + move[2] * distance;
    let high = move[1] + move[2] * distance;
    // Moves come nearly in order, so a new interval belongs at or near the end.
    let after = places.length;
    while (after && places[after - 1][0] > high + stride) after--;
    let at = after;
    for (; at && places[at - 1][1] >= low - stride; at--) {
      low = Math.min(low, places[at - 1][0]);
      high = Math.max(high, places[at - 1][1]);
    }
    if (after - at === 1) places[at] = [low, high];
    else places.splice(at, after - at, [low, high]);
  }
  return places;
}
