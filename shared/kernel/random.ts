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

/** The hashes of a key with 0, 1, 2 and so on. */
export interface Random {
  key: number;
  count: number;
}

export function createRandom(key: number): Random {
  return { key, count: 0 };
}

export function nextBits(random: Random): number {
  random.count++;
  return hash(random.key, random.count - 1);
}

/** Both ends count. */
export function between(bits: number, low: number, high: number): number {
  return low + (bits % (high - low + 1));
}

/** Picks an index by weight, given the running totals of the weights. The last total is above 0. */
export function pickIndex(bits: number, totals: number[]): number {
  const roll = bits % totals[totals.length - 1];
  let low = 0;
  let high = totals.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (totals[middle] > roll) high = middle;
    else low = middle + 1;
  }
  return low;
}
