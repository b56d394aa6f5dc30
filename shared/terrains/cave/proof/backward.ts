import { clamp } from '../../../core/numbers';
import { findSolids, type Passage } from './passage';
import { noStates, retreat, type States } from './states';

const MOST_BYTES = 2 ** 24;

/** One hold of a flight, with the states at its end from which the flight can be finished. */
export interface Hold {
  tick: number;
  ticks: number;
  viable: States;
}

export function everyState({ rules }: Passage): States {
  return noStates(rules).fill(-1);
}

/** The states at `from`, the start of a hold, that can be in one of `goal` at tick `to`. */
export function viableAt(passage: Passage, from: number, to: number, goal: States): States {
  const { rules } = passage;
  let viable = goal;
  for (let hold = Math.ceil((to - from) / rules.hold) - 1; hold >= 0; hold--) {
    const tick = from + hold * rules.hold;
    const ticks = Math.min(rules.hold, to - tick);
    viable = retreat(rules, findSolids(passage, tick, ticks), ticks, viable);
  }
  return viable;
}

/**
 * Gives each hold in the order flown, although what is viable is only known from the end backwards. A long
 * flight keeps sets at a few waypoints and works each leg out again when its turn comes.
 */
export function* holdsOf(passage: Passage, from: number, to: number, goal: States): Generator<Hold> {
  const { hold } = passage.rules;
  const holds = Math.ceil((to - from) / hold);
  if (holds === 1) yield { tick: from, ticks: to - from, viable: goal };
  if (holds <= 1) return;

  const leg = hold * Math.ceil(holds / clamp(Math.floor(MOST_BYTES / goal.byteLength), 4, 1024));
  const waypoints = [{ tick: to, viable: goal }];
  for (let tick = from + Math.floor((to - from - 1) / leg) * leg; tick > from; tick -= leg) {
    const next = waypoints.at(-1)!;
    waypoints.push({ tick, viable: viableAt(passage, tick, next.tick, next.viable) });
  }
  for (let tick = from; tick < to; tick += leg) {
    const next = waypoints.pop()!;
    yield* holdsOf(passage, tick, next.tick, next.viable);
  }
}
