import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { divide, LARGEST, multiply, ONE, sine, SMALLEST } from '#shared/kernel/fixed';
import { between, createRandom, hash, nextBits, pickIndex } from '#shared/kernel/random';

const saturated = (value) => Math.max(SMALLEST, Math.min(LARGEST, Number(value)));
const floorDivide = (a, b) => a / b - (a % b !== 0n && a < 0n !== b < 0n ? 1n : 0n);

describe('16.16 arithmetic', () => {
  test('agrees with exact whole-number arithmetic', () => {
    const fixed = fc.oneof(fc.integer(), fc.integer({ min: -400 * ONE, max: 400 * ONE }));
    const property = fc.property(fixed, fixed, (a, b) => {
      expect(multiply(a, b)).toBe(saturated((BigInt(a) * BigInt(b)) >> 16n));
      if (b !== 0) expect(divide(a, b)).toBe(saturated(floorDivide(BigInt(a) << 16n, BigInt(b))));
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  test('saturates by sign when dividing by zero', () => {
    expect([divide(1, 0), divide(-1, 0), divide(0, 0)]).toEqual([LARGEST, SMALLEST, 0]);
  });

  test('has a sine that is exact at quarter turns and close between them', () => {
    expect([-1, 0, 1, 2, 3, 4].map((quarter) => sine((quarter * ONE) / 4))).toEqual([
      -ONE,
      0,
      ONE,
      0,
      -ONE,
      0,
    ]);
    let worst = 0;
    for (let turns = 0; turns < ONE; turns++) {
      worst = Math.max(worst, Math.abs(sine(turns) - Math.sin((turns / ONE) * 2 * Math.PI) * ONE));
    }
    expect(worst).toBeLessThan(3);
  });
});

describe('random numbers', () => {
  test('reach both ends of a range, evenly', () => {
    const random = createRandom(1);
    const counts = [0, 0, 0];
    for (let draw = 0; draw < 30_000; draw++) counts[between(nextBits(random), -1, 1) + 1]++;
    for (const count of counts) expect(count / 10_000).toBeCloseTo(1, 1);
  });

  test('pick by weight, and never what has none', () => {
    const counts = [0, 0, 0];
    for (let draw = 0; draw < 20_000; draw++) counts[pickIndex(hash(7, draw), [0, 25, 100])]++;
    expect(counts[0]).toBe(0);
    expect(counts[1] / 20_000).toBeCloseTo(0.25, 1);
  });
});
