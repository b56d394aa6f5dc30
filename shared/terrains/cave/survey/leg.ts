import { everyState, holdsOf, viableAt } from '../proof/backward';
import { corridorOf } from '../proof/corridor';
import type { Front } from '../proof/forward';
import { columnAt, type Passage } from '../proof/passage';
import { bestState, chooseMove, type State } from '../proof/route';
import { bitOf, hasState } from '../proof/states';

/** The corridor and the route over some ticks, laid out as in a `CaveSurvey`. */
export interface Leg {
  corridor: Int32Array;
  route: Float64Array;
  /** The state that the route was asked to go on from, and the one that it ends in. */
  entry?: State;
  exit?: State;
  /** Whether the route had to start afresh, because `entry` cannot get through. */
  broken: boolean;
}

/** Traces from a front to tick `to`. A flight counts as finished if it is still going at `horizon`. */
export function traceLeg(passage: Passage, front: Front, to: number, horizon: number, entry?: State): Leg {
  const { rules, speed } = passage;
  const [toCentreX, toCentreY] = [rules.width >> 1, (rules.size >> 1) - rules.margin];
  const goal = viableAt(passage, to, horizon, everyState(passage));
  const live = viableAt(passage, front.tick, to, goal).map((word, index) => word & front.states[index]);
  const broken = entry !== undefined && !hasState(live, bitOf(rules, entry.y, entry.v));
  let state = entry && !broken ? entry : bestState(rules, live);
  const corridor: number[] = [];
  const route: number[] = [];

  for (const hold of holdsOf(passage, front.tick, to, goal)) {
    if (!state) break;
    const move = chooseMove(passage, state, hold);
    corridorOf(passage, hold).forEach((runs, index) => {
      const tick = hold.tick + index + 1;
      const [left, right] = [columnAt(passage, tick) + toCentreX, columnAt(passage, tick + 1) + toCentreX];
      for (let run = 0; run < runs.length && left < right; run += 2) {
        corridor.push(left, right, runs[run] + toCentreY, runs[run + 1] + toCentreY);
      }
      route.push(tick * speed + rules.width / 2, move.heights[index + 1] / rules.perPixel + rules.size / 2);
    });
    state = { y: move.y, v: move.v };
  }
  return { corridor: Int32Array.from(corridor), route: Float64Array.from(route), entry, exit: state, broken };
}
