// What Play does with a place in the preview.
import { expect, test } from 'vitest';
import { ringIndex } from '#shared/core/ring';
import { CaveGame } from '#shared/terrains/cave/game/game';
import { isMade, makeMore } from '#shared/terrains/cave/game/start';
import { surveyCave } from '#shared/terrains/cave/proof/survey';
import { countTicks, readInputs } from '#shared/game/inputs';
import { readRuns, writeRuns } from '#shared/game/recording';
import { replay, Run } from '#shared/game/run';
import { routeToWatch, type RouteRequest } from '#shared/game/watch';
import { traceRiver } from '#shared/terrains/river/proof/survey';
import { createRiver } from '#shared/terrains/river/river';
import type { RiverPreset } from '#shared/terrains/river/schema';
import { cave, HILLS } from '../cave/caves';
import { builtIn, tunnel } from './support';

const seed = 7;

/** Half of its chunks have a wall across them, so that each repair depends on those before. */
const walled = cave([HILLS, 'walls(20, 100) + block(60, 0.5, 10, 90)']);

function survey(request: Parameters<typeof surveyCave>[0]) {
  for (;;) {
    const answer = surveyCave(request);
    if (answer.done) return answer;
  }
}

/** Flies the whole of the route, and gives the craft's centre at each tick. */
function watch(request: RouteRequest) {
  let watched;
  while (!watched) watched = routeToWatch(request);
  const run = new Run(request.preset, watched.options);
  const nextButtons = readInputs(watched.inputs);
  const { width, height } = request.preset.craft;
  const centres = Array.from({ length: countTicks(watched.inputs) }, () => {
    run.step(nextButtons());
    return [run.game.flight.x / 3600 + width / 2, run.game.flight.y / 3600 + height / 2];
  });
  return { ...watched, run, centres };
}

test('a far start flies the repairs that the preview shows', () => {
  const options = { seed, speed: 3, from: 9000 };
  const shown = survey({ preset: walled, ...options, to: 11_000, trace: false });
  expect(shown.repairs.length).toBeGreaterThan(0);
  expect(isMade(walled, options)).toBe(false);
  while (makeMore(walled, options));
  expect(isMade(walled, options)).toBe(true);

  const strays = (whole: boolean) => {
    const game = new CaveGame(walled, { ...options, whole, invincible: true });
    let count = 0;
    for (; game.distance < 11_000; game.step(0)) {
      const [slot, at] = [ringIndex(game.screen, game.distance), game.distance - shown.from];
      if (game.screen.roof[slot] !== shown.roof[at] || game.screen.floor[slot] !== shown.floor[at]) count++;
    }
    return count;
  };
  expect(strays(false)).toBeGreaterThan(0);
  expect(strays(true)).toBe(0);
});

test.each([
  ['cave-expert', builtIn('cave-expert'), 1.37, 0],
  ['a repaired cave', walled, 3, 9000],
])('in %s, watching flies the line that the preview drew, for a minute', (_, preset, speed, from) => {
  const { route } = survey({ preset, seed, speed, from: from - 800, to: from + 1000 });
  const { run, centres, blockedAt } = watch({ preset, seed, speed, from });
  const first = route.findIndex((x, at) => at % 2 === 0 && x > centres[0][0] - 0.001);
  const flown = centres.flat().slice(0, route.length - first);
  expect(flown).toEqual([...route.subarray(first)].map((value) => expect.closeTo(value)));
  expect([blockedAt, run.game.crash]).toEqual([undefined, undefined]);
  expect(centres[0][0] - from).toBeLessThan(12);
  expect(centres.length).toBeGreaterThan(3500);

  const [saved] = readRuns(writeRuns('', [run.record()])).value!.runs;
  expect(replay(preset, saved, 100).game.flight.y / 3600 + 3.5).toBeCloseTo(centres[99][1]);
});

test.each([
  ['river', 0.5, 3_000_500],
  ['river-lfsr', 1, 5000],
])('on %s at speed %d, watching from %i px flies the line that the preview drew', (name, speed, from) => {
  const preset = builtIn<RiverPreset>(name);
  const river = createRiver(preset, seed);
  const row = Math.max(0, Math.floor(from / 8 / river.rows) - 1) * river.rows;
  const { route } = traceRiver(river, speed, { from: row, to: row + 3 * river.rows });
  const { run, centres } = watch({ preset, seed, speed, from });
  const strays = centres.slice(0, 400).filter(([x, y]) => Math.abs(x - route[Math.floor(y) - row * 8]) > 1);
  expect([strays, run.game.crash]).toEqual([[], undefined]);
  expect(centres.length).toBeGreaterThan(3500);
});

test.each([0, 5000])('a blocked cave, watched from %i px, is flown up to the blockage', (from) => {
  const preset = tunnel({ guarantee: { repair: false } }, { floor: '100 - 100 * range(0.9, 0.901)' });
  const { blockedAt, run } = watch({ preset, seed, speed: 1, from });
  expect([blockedAt, run.game.crash!.distance]).toEqual([108, 108]);
});
