import { createRandom, nextBits } from '#shared/kernel/random';

/** Gives 32 seeded bits at each call. */
export function bitsFrom(seed) {
  const random = createRandom(seed);
  return () => nextBits(random);
}
