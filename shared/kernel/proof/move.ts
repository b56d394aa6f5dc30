// One craft going forwards by the table.
import { FAR } from '../numbers';
import { findInterval, findState, type States } from './states';
import type { Gaps, Slides, State, Track } from './track';

/** Where a craft that has moved from `was` to `across` is once a surface has stopped it, if one has. */
export function slideTo(slides: Slides, gaps: Gaps, was: number, across: number): number {
  if (gaps.length === 0) return across;
  const low = gaps[0];
  const high = gaps[gaps.length - 1];
  if (slides.high && across >= high && was < high + slides.climb) return high - slides.pixel;
  return slides.low && across < low && was >= low - slides.climb ? low : across;
}

/**
 * The state after an input is held for some `ticks`, or `undefined` if the craft crashes before the last of them.
 * Walls from tick `end` on are ignored. The mode is right after a whole hold, or if the craft began at rest.
 */
export function flyMove(
  track: Track,
  tick: number,
  ticks: number,
  end: number,
  state: State,
  input: number,
): State | undefined {
  const { inputs, hold, next, shifts, slides, rests } = track.table;
  let move = state.mode * inputs + input;
  let { across } = state;
  let flown = 0;
  for (let now = tick; now < tick + ticks; now++) {
    const gaps = now < end ? track.gaps[now - track.first] : undefined;
    if (gaps !== undefined && findInterval(gaps, 0, gaps.length, across) < 0) return undefined;
    const at = move * (hold + 1) + flown;
    const moved = across + shifts[at + 1] - shifts[at];
    flown++;
    if (slides === undefined || now + 1 >= end) across = moved;
    else across = slideTo(slides, track.gaps[now + 1 - track.first], across, moved);
    if (across === moved) continue;
    move = rests![input * (hold + 1)] * inputs + input;
    flown = 0;
  }
  return {
    across,
    input,
    mode: flown < hold && rests !== undefined ? rests[input * (hold + 1) + flown] : next[move],
  };
}

/**
 * Of the moves that survive and end in `goal`, the one with most room for error and least fuss. While it is safe to
 * be on a floor that slides, the craft makes for it.
 */
export function chooseMove(track: Track, tick: number, end: number, state: State, goal: States): State {
  const { inputs, hold, modes, slides } = track.table;
  let chosen = state;
  let best = -2 * FAR;
  for (let input = 0; input < inputs; input++) {
    const after = flyMove(track, tick, hold, end, state, input);
    if (after === undefined) continue;
    const at = findState(goal, after.mode, after.across);
    if (at < 0) continue;
    const low = goal.bounds[at];
    const high = goal.bounds[at + 1];
    // Anywhere near the middle will do.
    const room = Math.min(after.across - low, high - after.across, ((high - low) >> 3) * 3);
    let merit = room - (Math.abs(after.across - state.across) >> 1);
    if (
      slides !== undefined &&
      slides.high &&
      modes[after.mode] >= 0 &&
      reachesFloor(track, tick + hold, end, high)
    ) {
      merit = FAR + after.across;
    }
    if (merit <= best) continue;
    best = merit;
    chosen = after;
  }
  return chosen;
}

function reachesFloor(track: Track, tick: number, end: number, high: number): boolean {
  const gaps = track.gaps[Math.min(tick, end - 1) - track.first];
  return gaps.length > 0 && high >= gaps[gaps.length - 1];
}
