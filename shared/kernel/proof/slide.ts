// A surface brings every craft that meets it at one tick to rest at one place. So if the rest of the hold can be
// survived from there, so can every move that lands.
import { flyMove } from './move';
import { dodge } from './retreat';
import { findState, type States } from './states';
import type { Track } from './track';

export function findLandings(track: Track, tick: number, end: number, after: States): void {
  const { hold, slides, rests } = track.table;
  track.landings = [];
  for (let input = track.firstInput; input < track.endInput; input++) {
    for (let later = 1; later <= hold && tick + later < end; later++) {
      for (let side = slides!.low ? 0 : 1; side < (slides!.high ? 2 : 1); side++) {
        const across = side === 0 ? track.lows[later] : track.highs[later] - slides!.pixel;
        const rest = { across, mode: rests![input * (hold + 1)], input };
        const state = flyMove(track, tick + later, hold - later, end, rest, input);
        if (state !== undefined && findState(after, state.mode, state.across) >= 0)
          track.landings.push(input, later, side);
      }
    }
  }
}

/** Adds the places from which a mode's moves fly free up to a landing, and then make it. */
export function addLandingMoves(track: Track, before: States, mode: number): void {
  const { lows, highs, landings } = track;
  const { inputs, hold, shifts, slides } = track.table;
  for (let at = 0; at < landings.length; at += 3) {
    const row = (mode * inputs + landings[at]) * (hold + 1);
    const tick = landings[at + 1];
    const was = shifts[row + tick - 1];
    const now = shifts[row + tick];
    let low = landings[at + 2] === 0 ? lows[tick] - slides!.climb - was : highs[tick] - now;
    let high = landings[at + 2] === 0 ? lows[tick] - now : highs[tick] + slides!.climb - was;
    for (let later = 0; later < tick && low < high; later++) {
      low = Math.max(low, lows[later] - shifts[row + later]);
      high = Math.min(high, highs[later] - shifts[row + later]);
    }
    if (low < high) dodge(track, before, mode, row, tick, 0, low, high);
  }
}
