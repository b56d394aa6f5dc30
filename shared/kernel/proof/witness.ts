// A witness is one real flight along a track, which proves that the track can be flown that far. To go further,
// the proof works backwards from the new end until its sets hold a state of the witness, and flies on from there.
// So an endless track is proved exactly, a stretch at a time.
import { FAR } from '../numbers';
import { divideDown, dropFirst } from '../primitives';
import { createTrack, retreat, type Track } from './retreat';
import { copyStates, createStates, fillStates, findInterval, findState, type States } from './states';
import type { Table } from './table';

/** The craft at the start of a hold, and the input that brought it there. */
export interface State {
  across: number;
  mode: number;
  input: number;
}

export interface Witness {
  track: Track;
  /** Its state at each hold from the track's first tick on. */
  states: State[];
  /** It survives every tick before this one. */
  end: number;
  /** A ring of the sets of the latest backward pass, by hold. */
  sets: States[];
}

export const FLYABLE = 0;
export const BLOCKED = 1;
/** Some states can get through, but whether the craft can reach them depends on ticks that are forgotten. */
export const UNDECIDED = 2;

/** The last ticks of a flight were chosen with no thought for what follows, so they are always flown again. */
const RETHINK = 48;
const SETS_KEPT = 512;

export function createWitness(table: Table, start: number): Witness {
  return {
    track: createTrack(table, start),
    states: [{ across: start, mode: 0, input: 0 }],
    end: 0,
    sets: [createStates(table.speeds.length)],
  };
}

/** Makes the witness survive every tick before `end`, if any flight can. If not, it is left as it was. */
export function flyTo(witness: Witness, end: number): number {
  const { track, states } = witness;
  const { hold } = track.table;
  const last = divideDown(end - track.first + hold - 1, hold);
  let kept = Math.max(0, divideDown(witness.end - track.first - RETHINK, hold));
  while (kept < last) {
    let index = last;
    fillStates(setAt(witness, last, index), -FAR, FAR);
    while (
      index > kept ||
      findState(setAt(witness, last, index), states[index].mode, states[index].across) < 0
    ) {
      if (index === 0) return track.first === 0 ? BLOCKED : UNDECIDED;
      index--;
      const after = setAt(witness, last, index + 1);
      if (!retreat(track, track.first + index * hold, end, after, setAt(witness, last, index)))
        return BLOCKED;
    }
    // A very long way is flown in several passes, each as far as the ring still reaches.
    states.length = index + 1;
    kept = Math.min(last, index + SETS_KEPT - 1);
    for (; index < kept; index++) {
      states.push(
        chooseMove(track, track.first + index * hold, end, states[index], setAt(witness, last, index + 1)),
      );
    }
  }
  witness.end = end;
  return FLYABLE;
}

/** After `flyTo` has found `end` blocked, flies as far as can be. Unless that is undecided, it ends at the fatal tick. */
export function flyToBlockage(witness: Witness, end: number): number {
  let outcome = BLOCKED;
  while (witness.end + 1 < end) {
    const middle = (witness.end + end) >> 1;
    const tried = flyTo(witness, middle);
    if (tried !== FLYABLE) {
      end = middle;
      outcome = tried;
    }
  }
  return outcome;
}

/** The craft's place at a tick from the track's first up to the witness's end. */
export function acrossAt(witness: Witness, tick: number): number {
  const { table, first } = witness.track;
  const index = divideDown(tick - first, table.hold);
  const { across, mode } = witness.states[index];
  const move = mode * table.inputs + witness.states[index + 1].input;
  return across + table.shifts[move * (table.hold + 1) + ((tick - first) % table.hold)];
}

/** Forgets the whole holds before a tick. */
export function forgetBefore(witness: Witness, tick: number): void {
  const { track } = witness;
  const holds = Math.max(0, divideDown(tick - track.first, track.table.hold));
  dropFirst(witness.states, holds);
  dropFirst(track.gaps, holds * track.table.hold);
  track.first += holds * track.table.hold;
}

function setAt(witness: Witness, last: number, index: number): States {
  const { sets } = witness;
  const slot = (last - index) % SETS_KEPT;
  // A copy of its neighbour has about the room that a new set will need.
  if (slot === sets.length) sets.push(copyStates(sets[slot - 1]));
  return sets[slot];
}

/** Of the moves that survive and end in `goal`, the one with most room for error and least fuss. */
export function chooseMove(track: Track, tick: number, end: number, state: State, goal: States): State {
  const { inputs, hold, next, shifts } = track.table;
  const chosen: State = { across: 0, mode: 0, input: 0 };
  let best = -2 * FAR;
  for (let input = 0; input < inputs; input++) {
    const move = state.mode * inputs + input;
    const shift = shifts[move * (hold + 1) + hold];
    const across = state.across + shift;
    const at = findState(goal, next[move], across);
    if (at < 0 || !survives(track, tick, Math.min(hold, end - tick), state.across, move)) continue;
    const low = goal.bounds[at];
    const high = goal.bounds[at + 1];
    // Anywhere near the middle will do.
    const room = Math.min(across - low, high - across, ((high - low) >> 3) * 3);
    const merit = room - (Math.abs(shift) >> 1);
    if (merit <= best) continue;
    best = merit;
    chosen.across = across;
    chosen.mode = next[move];
    chosen.input = input;
  }
  return chosen;
}

function survives(track: Track, tick: number, ticks: number, across: number, move: number): boolean {
  const { hold, shifts } = track.table;
  for (let later = 0; later < ticks; later++) {
    const gaps = track.gaps[tick + later - track.first];
    if (findInterval(gaps, 0, gaps.length, across + shifts[move * (hold + 1) + later]) < 0) return false;
  }
  return true;
}
