import { flyTo, type Front } from '../proof/forward';
import type { Passage } from '../proof/passage';
import { startStates } from '../proof/states';

const MOST_BYTES = 2 ** 23;

/** The forward proof of one cave, which can be put down and picked up again at the start of any leg. */
export interface Scout {
  /** The first tick that no inputs survive, once it has been found. */
  fatalTick?: number;
  /** How many legs have been proved. */
  proved: number;
  /** The leg that it is at, for showing progress. */
  at: number;
  /** Gives nothing if time runs out first, or if the leg is past a blockage. */
  frontAt(leg: number, isLate: () => boolean): Front | undefined;
}

/** Fronts are saved along the way, ever further apart, so that memory stays bounded at any distance. */
export function createScout(passage: Passage, start: number, legTicks: number): Scout {
  const first = startStates(passage.rules, start);
  const mostSaved = Math.max(4, MOST_BYTES / first.byteLength);
  const saved = new Map([[0, first]]);
  let spacing = 1;
  let current = first;
  let furthest = first;

  function save(): void {
    if (scout.at <= scout.proved) return;
    scout.proved = scout.at;
    furthest = current;
    if (scout.at % spacing === 0) saved.set(scout.at, current);
    if (saved.size <= mostSaved) return;
    spacing *= 2;
    for (const leg of saved.keys()) if (leg % spacing > 0) saved.delete(leg);
  }

  const scout: Scout = {
    proved: 0,
    at: 0,
    frontAt(leg, isLate) {
      if (scout.fatalTick !== undefined && leg > scout.proved) return undefined;
      const nearest = leg >= scout.proved ? scout.proved : leg - (leg % spacing);
      if (scout.at > leg || scout.at < nearest)
        [scout.at, current] = [nearest, saved.get(nearest) ?? furthest];
      while (scout.at < leg) {
        const front = { tick: scout.at * legTicks, states: current.slice() };
        const fatalTick = flyTo(passage, front, front.tick + legTicks);
        if (fatalTick !== undefined) {
          scout.fatalTick = fatalTick;
          return undefined;
        }
        [scout.at, current] = [scout.at + 1, front.states];
        save();
        if (scout.at < leg && isLate()) return undefined;
      }
      return { tick: leg * legTicks, states: current };
    },
  };
  return scout;
}
