import { expect, test } from 'vitest';
import { checkSeeds, type CheckRequest } from '#shared/check/seeds';
import { sweep } from '#shared/check/sweep';
import type { Pool } from '#shared/core/batches';
import type { Jobs } from '#shared/jobs/registry';
import { readPreset } from '#shared/terrains/preset';
import { walledCave } from './presets';

const request: CheckRequest = {
  preset: readPreset(walledCave(true)).value!,
  seeds: [5, 24],
  speeds: [1, 2],
  length: 640,
  tolerance: { margin: 2, hold: 6 },
};

/** Workers that answer in the reverse of the order asked. */
function unrulyPool(): Pool<Jobs> {
  let wait = 8;
  const run = (_, input) => new Promise((resolve) => setTimeout(() => resolve(checkSeeds(input)), wait--));
  return { size: 4, run: run as Pool<Jobs>['run'] };
}

test('a sweep gives what one worker would, in whatever order its batches end', async () => {
  const progress: number[] = [];
  const findings = await sweep(unrulyPool(), request, (flights) => progress.push(flights));
  expect(findings).toEqual(checkSeeds(request));
  expect(findings.parts).toBe(20 * 2 * 5);
  expect(findings.repairs).toEqual([{ biome: 'shut', entry: 0, index: 3, seed: 5, speed: 1, count: 40 }]);
  expect(progress.at(-1)).toBe(40);
});

test('a cancelled sweep stops, and keeps what it has found', async () => {
  const signal = { aborted: false };
  const raw = { ...request, raw: true, length: 100_000 };
  const { results } = await sweep(unrulyPool(), raw, () => (signal.aborted = true), signal);
  expect(results).toMatchObject([{ flyable: false, cause: { biome: 'shut' } }]);
});

test('repairs past the length are not counted', () => {
  expect(checkSeeds({ ...request, length: 384 }).repairs).toEqual([]);
});
