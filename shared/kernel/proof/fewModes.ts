// Fine physics have tens of thousands of modes, but only a few hundred can be reached from one state in a few
// seconds. So a flight is first looked for among those that leave the witness late, and all the modes are needed
// only to be sure that there is none.
import { divideUp } from '../numbers';
import { divideDown } from '../primitives';
import { flyMove } from './move';
import { tableFrom } from './table';
import { advanceTo, bisect, BLOCKED, createWitness, FLYABLE, flyTo, RETHINK, type Witness } from './witness';

const TICKS_A_TRY = 144;

/** Gives what `advanceTo` gives. */
export function advanceInFewModes(witness: Witness, end: number): number {
  let exactTicks = 1;
  while (witness.end < end) {
    const goal = Math.min(end, witness.end + TICKS_A_TRY);
    if (flyNear(witness, goal) === FLYABLE || bisect(witness, goal, flyAgain) === FLYABLE) continue;
    const outcome = advanceTo(witness, Math.min(end, witness.end + exactTicks));
    if (outcome !== FLYABLE) return outcome;
    exactTicks *= 4;
  }
  return FLYABLE;
}

export function flyNear(witness: Witness, end: number): number {
  return flyFrom(witness, RETHINK, end);
}

function flyAgain(witness: Witness, end: number): number {
  return flyFrom(witness, 3 * RETHINK, end);
}

/** Keeps all of the witness but its last `ticks`. */
function flyFrom(witness: Witness, ticks: number, end: number): number {
  const { control, track, states } = witness;
  const { hold, modes, slides } = track.table;
  const kept = Math.max(0, divideDown(witness.end - track.first - ticks, hold));
  const from = track.first + kept * hold;
  const mode = modes[states[kept].mode];
  const table = tableFrom(control, slides, hold, mode >> 1, mode & 1, divideUp(end - from, hold));
  const branch = createWitness(control, table, states[kept].across);
  branch.track.gaps = track.gaps.slice(from - track.first, end - track.first);
  if (flyTo(branch, end - from) !== FLYABLE) return BLOCKED;

  states.length = kept + 1;
  for (let index = 1; index < branch.states.length; index++) {
    const tick = from + (index - 1) * hold;
    states.push(flyMove(track, tick, hold, end, states[kept + index - 1], branch.states[index].input)!);
  }
  witness.end = end;
  return FLYABLE;
}
