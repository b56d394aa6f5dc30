import type { Range } from './numbers';

export const LARGEST_SEED = 0xffffffff;

/**
 * Derives a new 32-bit key from a key and a number. Every random choice is a hash of where it is made,
 * such as `hash(hash(seed, chunk), use)`, so no choice disturbs another and any place can be made alone.
 */
export function hash(key: number, value: number): number {
  let bits = (key + Math.imul(value + 1, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Gives 32 random bits at each call. */
export type Random = () => number;

export function createRandom(key: number): Random {
  let count = 0;
  return () => hash(key, count++);
}

export function between(bits: number, [low, high]: Range): number {
  return low + (bits % (high - low + 1));
}

/** Picks by weight, counted in whole hundredths. Gives `undefined` when nothing has any weight. */
export function pickWeighted<Item extends { weight: number }>(
  bits: number,
  items: readonly Item[],
): Item | undefined {
  let total = 0;
  for (const { weight } of items) total += Math.round(weight * 100);
  let left = bits % total;
  return items.find(({ weight }) => (left -= Math.round(weight * 100)) < 0);
}
