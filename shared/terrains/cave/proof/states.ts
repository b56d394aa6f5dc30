// Sets of flight states as bits. While the input is held, the heights that share a vertical speed all move
// alike, so a whole hold is one shifted copy of each row for each input.
import { hundredths } from '../../../core/numbers';
import { accelerate } from '../flight';
import type { Rules, Solids } from './passage';

export type States = Int32Array;

/** A spare word at each end spares the copy a test for running over. */
export function bitOf(rules: Rules, y: number, v: number): number {
  return 32 + (v + rules.maxRise) * rules.stride + y;
}

export function noStates(rules: Rules): States {
  return new Int32Array((rules.rows * rules.stride) / 32 + 2);
}

export function hasState(states: States, bit: number): number {
  return (states[bit >> 5] >> bit) & 1;
}

/** The height of a craft whose top edge is here. Less than a step of its physics never changes its row. */
export function heightOf(rules: Rules, row: number): number {
  return Math.floor((hundredths(row - rules.margin) * rules.perPixel) / 100);
}

/** At rest at a height in pixels, or nothing if that is off the screen. */
export function startStates(rules: Rules, start: number): States {
  const states = noStates(rules);
  const y = heightOf(rules, start);
  const bit = bitOf(rules, y, 0);
  if (y >= 0 && y < rules.heights) states[bit >> 5] = 1 << bit;
  return states;
}

/** Adds the bits `from` up to `to` to `target`, `shift` bits further on. Gives 0 if none of them is set. */
export function copyBits(source: States, target: States, from: number, to: number, shift: number): number {
  const last = (to - 1) >> 5;
  let word = from >> 5;
  let onto = word + (shift >> 5);
  let bits = source[word] & (-1 << from);
  let carry = 0;
  let seen = 0;
  while (word < last) {
    seen |= bits;
    target[onto++] |= (bits << shift) | carry;
    carry = (bits >>> 1) >>> ~shift;
    bits = source[++word];
  }
  bits &= -1 >>> -to;
  target[onto] |= (bits << shift) | carry;
  target[onto + 1] |= (bits >>> 1) >>> ~shift;
  return seen | bits;
}

/** How far the craft has sunk after each tick of the hold that is being visited. */
export const drops = [0];

/** Is given a run of bits that survive a hold together, and how far along the set they end up. */
export type Visitor = (from: number, to: number, shift: number) => void;

/** Visits every way of surviving `ticks` ticks with one input, whether or not the craft can be there. */
export function forEachMove(rules: Rules, solids: Solids, ticks: number, visit: Visitor): void {
  for (const pace of rules.paces) {
    const row = bitOf(rules, 0, pace);
    for (let input = 0; input < 2; input++) {
      let v = pace;
      for (let tick = 0; tick < ticks; tick++)
        drops[tick + 1] = drops[tick] + (v = accelerate(v, input > 0, rules));
      dodge(solids, 0, 0, rules.heights, row, bitOf(rules, drops[ticks], v) - row, visit);
    }
  }
}

/** Narrows the heights `low` up to `high` by each solid from `next` on. A rock can split them in two. */
function dodge(
  solids: Solids,
  next: number,
  low: number,
  high: number,
  row: number,
  shift: number,
  visit: Visitor,
): void {
  const { list, count } = solids;
  while (next < count && low < high) {
    const drop = drops[list[next++]];
    const top = list[next++] - drop;
    const bottom = list[next++] - drop;
    if (high <= bottom) high = Math.min(high, top);
    else {
      if (low < top) dodge(solids, next, low, top, row, shift, visit);
      low = Math.max(low, bottom);
    }
  }
  if (low < high) visit(row + low, row + high, shift);
}

/** Makes `after` every state that `before` can reach. Gives 0 if there is none. */
export function advance(rules: Rules, solids: Solids, ticks: number, before: States, after: States): number {
  let alive = 0;
  after.fill(0);
  forEachMove(rules, solids, ticks, (from, to, shift) => {
    alive |= copyBits(before, after, from, to, shift);
  });
  return alive;
}

/** Every state that can reach one of `after`. */
export function retreat(rules: Rules, solids: Solids, ticks: number, after: States): States {
  const before = noStates(rules);
  forEachMove(rules, solids, ticks, (from, to, shift) =>
    copyBits(after, before, from + shift, to + shift, -shift),
  );
  return before;
}
