// `advance` for a hold of 1, up to three times as fast. A tick's shift depends only on the new speed and its
// mask on nothing, so the two rows that lead to a speed move together, under one mask for the whole set.
import { accelerate } from '../flight';
import type { Rules, Solids } from './passage';
import { bitOf, type States } from './states';

export type Tick = (solids: Solids, before: States, after: States) => number;

export function createTick(rules: Rules): Tick {
  const words = rules.stride / 32;
  const open = new Int32Array(words);
  const merges = mergesOf(rules);

  return (solids, before, after) => {
    markOpen(open, solids);
    let first = 0;
    let end = words;
    while (first < end && !open[first]) first++;
    while (first < end && !open[end - 1]) end--;

    let alive = 0;
    after.fill(0);
    for (const { v, target, a, b } of merges) {
      let source = first - (v >> 5) - 1;
      let lower = source >= 0 && source < words ? before[a + source] | before[b + source] : 0;
      for (let word = first; word < end; word++) {
        const upper = ++source >= 0 && source < words ? before[a + source] | before[b + source] : 0;
        const bits = ((upper << v) | ((lower >>> 1) >>> ~v)) & open[word];
        after[target + word] |= bits;
        alive |= bits;
        lower = upper;
      }
    }
    return alive;
  };
}

/** Two rows that lead to speed `v`, and that speed's row, each by its first word. */
interface Merge {
  v: number;
  target: number;
  a: number;
  b: number;
}

/** The top speeds are reached from more than two rows, and so have several merges. */
function mergesOf(rules: Rules): Merge[] {
  const rowOf = (v: number): number => bitOf(rules, 0, v) >> 5;
  const merges: Merge[] = [];
  const unpaired = new Map<number, Merge>();
  for (const pace of rules.paces) {
    for (const pressed of [false, true]) {
      const v = accelerate(pace, pressed, rules) | 0;
      const merge = unpaired.get(v) ?? { v, target: rowOf(v), a: rowOf(pace), b: 0 };
      merge.b = rowOf(pace);
      if (unpaired.delete(v)) continue;
      unpaired.set(v, merge);
      merges.push(merge);
    }
  }
  return merges;
}

/** The floor's solid runs off the screen, so it also closes the row's spare bits. */
function markOpen(open: Int32Array, { list, count }: Solids): void {
  open.fill(-1);
  for (let next = 0; next < count; next += 3) {
    if (list[next] === 0) continue;
    const end = Math.min(list[next + 2], open.length * 32);
    for (let bit = Math.max(0, list[next + 1]); bit < end; bit = (bit | 31) + 1) {
      open[bit >> 5] &= ~((end - bit >= 32 ? -1 : ~(-1 << (end - bit))) << bit);
    }
  }
}
