// The proof's one step. A move shifts all the places of a mode alike, and walls are intervals, so the states
// from which a flight can be finished are found exactly, however finely places are counted.
import { divideUp, FAR } from '../numbers';
import { addInterval, closeMode, type States } from './states';
import type { Table } from './table';

/** Where the craft fits at one tick: pairs of a first place and the place after the last, in rising order. */
export type Gaps = number[];

/** One craft's flight past some terrain. The terrain adds the gaps of each tick, and the proof knows no more of it. */
export interface Track {
  table: Table;
  /** The craft's place at tick 0. */
  start: number;
  /** The gaps from tick `first` on. Earlier ones have been forgotten. */
  gaps: Gaps[];
  first: number;
  /** The hold being stepped over: each tick's outer walls, and the tick and two edges of all that lies between. */
  lows: Int32Array;
  highs: Int32Array;
  islands: number[];
}

export function createTrack(table: Table, start: number): Track {
  const { hold } = table;
  return {
    table,
    start,
    gaps: [],
    first: 0,
    lows: new Int32Array(hold),
    highs: new Int32Array(hold),
    islands: [],
  };
}

/**
 * Makes `before` every state at `tick`, the start of a hold, that survives the hold and is then in `after`. Walls
 * from tick `end` on are ignored. Says whether there is any such state.
 */
export function retreat(track: Track, tick: number, end: number, after: States, before: States): boolean {
  const { table, lows, highs } = track;
  const { inputs, hold, next, shifts } = table;
  const ticks = Math.min(hold, end - tick);
  if (!gatherWalls(track, tick, ticks)) return false;

  before.count = 0;
  for (let mode = 0; mode < table.speeds.length; mode++) {
    for (let move = mode * inputs; move < (mode + 1) * inputs; move++) {
      const row = move * (hold + 1);
      let low = -FAR;
      let high = FAR;
      for (let later = 0; later < ticks; later++) {
        low = Math.max(low, lows[later] - shifts[row + later]);
        high = Math.min(high, highs[later] - shifts[row + later]);
      }
      const shift = shifts[row + hold];
      for (let at = after.starts[next[move]]; at < after.starts[next[move] + 1]; at += 2) {
        const from = Math.max(low, after.bounds[at] - shift);
        const to = Math.min(high, after.bounds[at + 1] - shift);
        if (track.islands.length > 0) dodge(track, before, mode, row, 0, from, to);
        else keep(track, before, mode, from, to);
      }
    }
    closeMode(before, mode);
  }
  return before.count > 0;
}

/** Says whether each tick has a gap at all. */
function gatherWalls(track: Track, tick: number, ticks: number): boolean {
  if (track.islands.length > 0) track.islands = [];
  for (let later = 0; later < ticks; later++) {
    const gaps = track.gaps[tick + later - track.first];
    if (gaps.length === 0) return false;
    track.lows[later] = gaps[0];
    track.highs[later] = gaps[gaps.length - 1];
    for (let at = 2; at < gaps.length; at += 2) track.islands.push(later, gaps[at - 1], gaps[at]);
  }
  return true;
}

/** Keeps the places from `low` up to `high` at which a move misses each island from `first` on. */
function dodge(
  track: Track,
  states: States,
  mode: number,
  row: number,
  first: number,
  low: number,
  high: number,
): void {
  const { islands } = track;
  for (let at = first; at < islands.length && low < high; at += 3) {
    const shift = track.table.shifts[row + islands[at]];
    const near = islands[at + 1] - shift;
    const far = islands[at + 2] - shift;
    if (far >= high) high = Math.min(high, near);
    else if (far > low) {
      if (low < near) dodge(track, states, mode, row, at + 3, low, near);
      low = far;
    }
  }
  keep(track, states, mode, low, high);
}

/** Places that the craft's stride never lands on are left out, or they would break the set into crumbs. */
function keep(track: Track, states: States, mode: number, low: number, high: number): void {
  const { stride } = track.table;
  if (stride > 1) {
    low = track.start + divideUp(low - track.start, stride) * stride;
    high = track.start + divideUp(high - track.start, stride) * stride;
  }
  if (low < high) addInterval(states, mode, low, high);
}
