import { hundredths } from '../../../core/numbers';
import { findSolids, type Passage } from './passage';
import { advance, type States } from './states';
import { createTick } from './tick';

/** Every state that the craft can be in at a tick. */
export interface Front {
  tick: number;
  states: States;
}

/** The last tick at which the craft lies wholly before column `end`. It is negative if there is none. */
export function lastTickBefore({ rules, origin, speed }: Passage, end: number): number {
  return Math.floor(((end - origin - rules.width) * 100 + 99) / hundredths(speed));
}

/**
 * Moves a front from the start of a hold on to `lastTick`. If nothing gets that far, it gives the first tick
 * that no inputs survive, and the front stays at the start of the hold in which that happens.
 */
export function flyTo(passage: Passage, front: Front, lastTick: number): number | undefined {
  const { rules } = passage;
  let spare: States = new Int32Array(front.states.length);
  const tick = rules.hold === 1 ? createTick(rules) : undefined;
  const survives = (ticks: number): number => {
    const solids = findSolids(passage, front.tick, ticks);
    return tick && ticks > 0
      ? tick(solids, front.states, spare)
      : advance(rules, solids, ticks, front.states, spare);
  };

  if (lastTick >= 0 && !survives(0)) return front.tick;
  while (front.tick < lastTick) {
    const ticks = Math.min(rules.hold, lastTick - front.tick);
    if (!survives(ticks)) {
      let fatal = 1;
      while (survives(fatal)) fatal++;
      return front.tick + fatal;
    }
    [front.states, spare] = [spare, front.states];
    front.tick += ticks;
  }
  return undefined;
}
