import type { Hold } from './backward';
import { findSolids, type Passage, type Rules } from './passage';
import { copyBits, drops, forEachMove } from './states';

/**
 * For each tick of a hold, the rows for the craft's top edge from which the flight can still be finished at some vertical
 * speed, as runs: top, bottom, top, …
 */
export function corridorOf(passage: Passage, { tick, ticks, viable }: Hold): number[][] {
  const { rules } = passage;
  // A line is one row of a set, with the same spare word at each end.
  const lines = Array.from({ length: ticks }, () => new Int32Array(rules.stride / 32 + 2));
  forEachMove(rules, findSolids(passage, tick, ticks), ticks, (from, to, shift) => {
    const row = from - 32 - ((from - 32) % rules.stride);
    for (let later = 1; later <= ticks; later++) {
      if (!copyBits(viable, lines[later - 1], from + shift, to + shift, drops[later] - shift - row)) return;
    }
  });
  return lines.map((line) => runsOf(rules, line));
}

function runsOf({ heights, perPixel, margin }: Rules, line: Int32Array): number[] {
  const height = heights / perPixel;
  const runs: number[] = [];
  for (let pixel = 0; pixel <= height; pixel++) {
    const inside = pixel < height && anyBit(line, 32 + pixel * perPixel, 32 + (pixel + 1) * perPixel);
    if (inside !== (runs.length % 2 === 1)) runs.push(pixel + margin);
  }
  return runs;
}

function anyBit(line: Int32Array, from: number, to: number): boolean {
  for (let bit = from; bit < to; bit = (bit | 31) + 1) {
    const rest = line[bit >> 5] >>> bit;
    if (to - bit >= 32 ? rest : rest << (32 - (to - bit))) return true;
  }
  return false;
}
