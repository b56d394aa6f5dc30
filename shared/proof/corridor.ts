import { clamp, FAR } from '../kernel/numbers';
import { retreat } from '../kernel/proof/retreat';
import { createStates, fillStates, type States } from '../kernel/proof/states';
import { createTrack, type Gaps, type Table } from '../kernel/proof/track';
import type { Course } from './course';

/** Places across a course, from `low` up to but not including `high`. */
export type Interval = [low: number, high: number];

/**
 * For each tick from `from` up to `to`, the places from which, in some mode, every tick before `end` can be
 * survived. Ticks are asked for in order, starting with the hold that `from` is in.
 */
export function corridorOf(course: Course, from: number, to: number, end: number): Interval[][] {
  const { table } = course;
  const { hold, inputs } = table;
  const track = createTrack(table, course.start);
  track.first = from - (from % hold);
  for (let tick = track.first; tick < end; tick++) track.gaps.push(course.gapsAt(tick));

  const corridor = Array.from({ length: Math.max(0, Math.min(to, end) - from) }, (): Interval[] => []);
  const tracksByInput = Array.from({ length: inputs }, (_, input) => ({
    ...track,
    firstInput: input,
    endInput: input + 1,
  }));
  const moves = createStates(table.modes.length);
  let [before, after] = [createStates(table.modes.length), createStates(table.modes.length)];
  fillStates(after, -FAR, FAR);

  for (let tick = Math.floor((end - 1) / hold) * hold; tick >= track.first; tick -= hold) {
    for (const single of tick < to ? tracksByInput : []) {
      if (!retreat(single, tick, end, after, moves)) continue;
      for (let later = 0; later < hold; later++) {
        const places = corridor[tick + later - from];
        if (places)
          addMoves(places, table, moves, single.firstInput, later, track.gaps[tick + later - track.first]);
      }
    }
    if (!retreat(track, tick, end, after, before)) break;
    [before, after] = [after, before];
  }
  return corridor;
}

/** Adds where these states are, `later` ticks into a hold of one input. Those that have landed are at the surface. */
function addMoves(
  places: Interval[],
  table: Table,
  states: States,
  input: number,
  later: number,
  gaps: Gaps,
): void {
  const { hold, inputs, shifts, stride, slides } = table;
  const { starts, bounds } = states;
  const [first, last] = [gaps[0], gaps.at(-1)! - (slides?.pixel ?? 1)];
  for (let mode = 0; mode < starts.length - 1; mode++) {
    const shift = shifts[(mode * inputs + input) * (hold + 1) + later];
    for (let at = starts[mode]; at < starts[mode + 1]; at += 2) {
      const [low, high] = [bounds[at] + shift, bounds[at + 1] - stride + shift];
      unite(places, clamp(low, first, last), clamp(high, first, gaps.at(-1)! - 1) + 1, stride);
    }
  }
}

/** Keeps the list in order, and joins intervals that are less than a stride apart. */
function unite(places: Interval[], low: number, high: number, stride: number): void {
  let at = 0;
  while (at < places.length && places[at][1] + stride <= low) at++;
  if (at === places.length || high + stride <= places[at][0]) return void places.splice(at, 0, [low, high]);
  const joined = places[at];
  joined[0] = Math.min(joined[0], low);
  joined[1] = Math.max(joined[1], high);
  while (at + 1 < places.length && places[at + 1][0] < joined[1] + stride) {
    joined[1] = Math.max(joined[1], places.splice(at + 1, 1)[0][1]);
  }
}
