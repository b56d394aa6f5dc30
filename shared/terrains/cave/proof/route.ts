import { accelerate } from '../flight';
import type { Hold } from './backward';
import { findSolids, type Passage, type Rules, type Solids } from './passage';
import { bitOf, hasState, type States } from './states';

export interface State {
  y: number;
  v: number;
}

/** One input held from some state: the height at each tick from the first, and the state at the last. */
export interface Move extends State {
  pressed: boolean;
  heights: number[];
}

export function moveFrom(rules: Rules, { y, v }: State, pressed: boolean, ticks: number): Move {
  const heights = [y];
  while (ticks-- > 0) heights.push((y += v = accelerate(v, pressed, rules)));
  return { y, v, pressed, heights };
}

/** The sum of the squares of how deep a move is in rock at each tick. It is 0 if the craft survives. */
export function overlapOf({ heights }: Move, { list, count }: Solids): number {
  let overlap = 0;
  for (let next = 0; next < count; next += 3) {
    const y = heights[list[next]];
    const depth = Math.min(y + 1 - list[next + 1], list[next + 2] - y);
    if (depth > 0) overlap += depth * depth;
  }
  return overlap;
}

/** Of the inputs that keep the flight finishable, the one that leaves the most room for error. */
export function chooseMove(passage: Passage, state: State, { tick, ticks, viable }: Hold): Move {
  const { rules } = passage;
  const solids = findSolids(passage, tick, ticks);
  const [released, pressed] = [false, true].map((input) => moveFrom(rules, state, input, ticks));
  const merit = (move: Move): number =>
    overlapOf(move, solids) > 0 || !hasState(viable, bitOf(rules, move.y, move.v))
      ? -Infinity
      : meritOf(rules, viable, move);
  return merit(pressed) > merit(released) ? pressed : released;
}

/** A good state to pick a route up from, if the set has any. */
export function bestState(rules: Rules, states: States): State | undefined {
  const heights = Array.from({ length: rules.heights }, (_, y) => y);
  for (const v of rules.paces.toSorted((a, b) => Math.abs(a) - Math.abs(b))) {
    const held = heights.filter((y) => hasState(states, bitOf(rules, y, v)));
    if (held.length > 0) return { y: held[held.length >> 1], v };
  }
  return undefined;
}

/** The pixels that the craft could be out by, less a little for speed, which calms the route. */
function meritOf(rules: Rules, viable: States, { y, v }: State): number {
  const bit = bitOf(rules, y, v);
  const most = Math.min(y, rules.heights - 1 - y);
  let room = rules.perPixel;
  while (room <= most && hasState(viable, bit - room) && hasState(viable, bit + room)) room += rules.perPixel;
  return room - 2 * Math.abs(v);
}
