import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Life } from '#shared/balance/fly';
import { deadliestFirst, hazardsByBiome, hazardsByChunk } from '#shared/balance/hazards';
import { describeInterval, describeMedian, stepAt, survivalOf } from '#shared/balance/survival';
import { bitsFrom } from '../random';

const died = (seconds: number) => ({ seconds, died: true });
const left = (seconds: number) => ({ seconds, died: false });

describe('survival', () => {
  test('a life that is left off counts until then, and is no death', () => {
    const survival = survivalOf([died(1), left(2), died(3), died(3), left(3), died(8)]);
    const alive = survival.steps.map((step) => [step.seconds, +step.alive.toFixed(4)]);
    expect(alive).toEqual([
      [0, 1],
      [1, 0.8333],
      [3, 0.4167],
      [8, 0],
    ]);
    expect(survival).toMatchObject({ runs: 6, deaths: 4, watched: 8, median: { value: 3 } });
    expect(stepAt(survival, 2.9).seconds).toBe(1);
  });

  test('the band is Greenwood on the log-log scale', () => {
    const { low, high } = survivalOf([died(1), ...Array(9).fill(left(5))]).steps[1];
    expect(low).toBeCloseTo(0.473, 3);
    expect(high).toBeCloseTo(0.985, 3);
  });

  test('when most reach the limit there is no median, only a least one', () => {
    const survival = survivalOf([died(10), ...Array(30).fill(left(120))]);
    expect(survival.median).toEqual({});
    expect([describeMedian(survival), describeInterval(survival)]).toEqual(['> 120 s', '']);
  });

  test('with no survivors, the median is the middle life', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 60 }), (times) => {
        const { value, low = 0, high = Infinity } = survivalOf(times.map(died)).median;
        expect(value).toBe(times.toSorted((a, b) => a - b)[(times.length - 1) >> 1]);
        expect(low <= value! && value! <= high).toBe(true);
      }),
    );
  });

  test("the median's interval holds the true one about 95 times in 100", () => {
    const random = bitsFrom(1);
    const life = () => (-40 * Math.log((random() + 1) / 2 ** 32)) / Math.LN2;
    const samples = Array.from({ length: 500 }, () => Array.from({ length: 80 }, life));
    const medians = samples.map(
      (times) => survivalOf(times.map((time) => (time < 120 ? died(time) : left(120)))).median,
    );
    const held = medians.filter(({ low, high = Infinity }) => low! <= 40 && 40 <= high).length / 500;
    expect(held).toBeGreaterThan(0.92);
    expect(held).toBeLessThan(0.98);
  });
});

describe('hazards', () => {
  const deathsIn = (biome: string, entry: number, count: number): Life[] =>
    Array.from({ length: count }, (_, run) => ({
      ...died(1),
      run,
      seed: run,
      crash: { tick: 60, distance: 60, cause: 'roof', index: 0, biome, entry },
    }));
  const flown = {
    lives: [...deathsIn('common', 0, 20), ...deathsIn('constructor', 1, 12), ...deathsIn('glimpsed', 0, 1)],
    rate: 60,
    exposure: [
      { biome: 'common', entry: 0, ticks: 36000 },
      { biome: 'constructor', entry: 0, ticks: 3600 },
      { biome: 'constructor', entry: 1, ticks: 3600 },
      { biome: 'glimpsed', entry: 0, ticks: 60 },
    ],
  };

  test('are deaths for the time spent, and one unlucky death does not top the list', () => {
    const ranked = hazardsByBiome(flown).toSorted(deadliestFirst);
    expect(ranked.map(({ biome, perMinute, isSure }) => [biome, perMinute, isSure])).toEqual([
      ['constructor', 6, true],
      ['common', 2, true],
      ['glimpsed', 60, false],
    ]);
  });

  test("tell a biome's chunks apart", () => {
    expect(hazardsByChunk(flown).map(({ perMinute }) => perMinute)).toEqual([2, 0, 12, 60]);
  });
});
