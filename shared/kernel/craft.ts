// The craft, for a game. A terrain supplies the gaps.
import type { Control } from './controls';
import { divideUp } from './numbers';
import { slideTo } from './proof/move';
import { findInterval } from './proof/states';
import { tableFrom } from './proof/table';
import type { Gaps, Slides } from './proof/track';
import { createWitness, FLYABLE, flyTo, type Witness } from './proof/witness';

export interface Physics {
  control: Control;
  slides?: Slides;
}

/** The craft's place and speed across its course, and its last input. */
export interface Motion {
  across: number;
  v: number;
  input: number;
}

/** One tick. `gaps` are those of where the craft has got to along its course. Says whether it survives. */
export function moveCraft(physics: Physics, motion: Motion, input: number, gaps: Gaps): boolean {
  const { control, slides } = physics;
  const v = control.accelerate(control, motion.v, input, motion.input);
  const moved = motion.across + v;
  motion.across = slides === undefined ? moved : slideTo(slides, gaps, motion.across, moved);
  motion.v = motion.across === moved ? v : 0;
  motion.input = input;
  return findInterval(gaps, 0, gaps.length, motion.across) >= 0;
}

/** A flight from here through the gaps of this tick and those after it, if there is one with this hold. */
export function findFlight(
  physics: Physics,
  motion: Motion,
  gaps: Gaps[],
  hold: number,
): Witness | undefined {
  const { control, slides } = physics;
  const table = tableFrom(control, slides, hold, motion.v, motion.input, divideUp(gaps.length, hold));
  const witness = createWitness(control, table, motion.across);
  witness.track.gaps = gaps;
  // A craft that is doomed mostly crashes soon, which a short proof shows.
  for (let end = 32; witness.end < gaps.length; end *= 4) {
    if (flyTo(witness, Math.min(end, gaps.length)) !== FLYABLE) return undefined;
  }
  return witness;
}

/** A longer hold has fewer modes, so it is tried before an input that may change at every tick. */
const QUICK_HOLD = 6;

/** The same for any inputs at all. */
export function findAnyFlight(physics: Physics, motion: Motion, gaps: Gaps[]): Witness | undefined {
  const quick = findFlight(physics, motion, gaps, QUICK_HOLD);
  return quick === undefined ? findFlight(physics, motion, gaps, 1) : quick;
}
