import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { physicsOf } from '#shared/terrains/cave/physics';
import { stepFlight } from '#shared/terrains/cave/flight';
import { generateCave } from '#shared/terrains/cave/generate';
import { proveCave } from '#shared/terrains/cave/proof/preset';
import { type CaveLevel } from '#shared/terrains/cave/proof/level';
import { cave, HILLS, proveColumns } from './caves';
import { plainSearch } from './plainSearch';
import { faultInRoute } from './replay';

const BARE = { margin: 0, hold: 1 };
const { craft, rate, surfaces } = cave(HILLS);
const whole = (min: number, max: number) => fc.integer({ min, max });

function tunnel(length: number, changes: Partial<CaveLevel> = {}): CaveLevel {
  return {
    height: 128,
    start: 55,
    craft,
    rate,
    surfaces,
    roof: Array(length).fill(40),
    floor: Array(length).fill(80),
    ...changes,
  };
}

describe('the flight model, by hand', () => {
  /** Gives y and v in pixels after each run of ticks, in a gap from row 40 to row 80. */
  function fly(settings, start, ...runs) {
    const preset = cave(HILLS, settings);
    const pixel = preset.rate ** 2;
    const flight = { x: 0, y: start * pixel, v: 0, input: 0 };
    return runs.map(([ticks, input]) => {
      for (let tick = 0; tick < ticks; tick++)
        stepFlight(flight, input, physicsOf(preset), [40 * pixel, 74 * pixel]);
      return [flight.y / pixel, flight.v / pixel];
    });
  }

  test('thrust', () => {
    expect(fly({}, 50, [3, 0], [10, 1], [40, 0])).toEqual([
      [50.6, 0.3],
      [42.8, -1.5],
      [63.3, 2],
    ]);
  });

  test('a tap jumps once, however long it is held', () => {
    const flappy = { rate: 30, craft: { control: 'tap', gravity: 1, impulse: 9, maxFall: 10 } };
    expect(fly(flappy, 70, [1, 1], [2, 1], [1, 0], [1, 1], [30, 0])).toEqual([
      [61, -9],
      [46, -7],
      [40, -6],
      [31, -9],
      [160, 10],
    ]);
  });

  test('steering has no inertia', () => {
    expect(fly({ craft: { control: 'steer', steer: 1.5 } }, 50, [2, 2], [1, 1], [1, 0])).toEqual([
      [53, 1.5],
      [53, 0],
      [51.5, -1.5],
    ]);
  });

  test('a surface that slides stops the craft, and one that does not is passed through', () => {
    const runner = { craft: { gravity: 1, lift: 2, maxFall: 8, maxRise: 8 }, surfaces: { floor: 'slide' } };
    expect(fly(runner, 70, [2, 0], [1, 0], [9, 0], [6, 1])).toEqual([
      [73, 2],
      [73, 0],
      [73, 0],
      [37, -8],
    ]);
  });

  test('whole px/s² are exact at every rate', () => {
    for (const ticks of [30, 50, 60, 120]) {
      const gravity = +(980 / ticks ** 2).toFixed(5);
      expect(physicsOf(cave(HILLS, { rate: ticks, craft: { gravity } })).control.gravity).toBe(980);
    }
  });
});

test('a wall blocks at the first tick at which the craft covers it', () => {
  const walled = tunnel(200, { rocks: [{ x: 100, y: 0, width: 1, height: 128 }] });
  expect(proveColumns(walled, { speed: 1, tolerance: BARE })).toEqual({ flyable: false, blockedAt: 92 });
  expect(proveColumns(walled, { speed: 2.5, tolerance: { margin: 2, hold: 6 } })).toEqual({
    flyable: false,
    blockedAt: 92,
  });
  expect(proveColumns(walled, { speed: 7, tolerance: BARE })).toEqual({ flyable: false, blockedAt: 98 });
});

test('tick 0 counts, even if the craft is longer than the stretch', () => {
  for (const start of [39, -5, 500]) {
    expect(proveColumns(tunnel(9, { start }), { speed: 1, tolerance: BARE })).toEqual({
      flyable: false,
      blockedAt: 0,
    });
  }
  expect(proveColumns(tunnel(8, { start: 0 }), { speed: 1, tolerance: BARE })).toEqual({
    flyable: false,
    blockedAt: 0,
  });
  expect(proveColumns(tunnel(8), { speed: 1, tolerance: BARE, route: true })).toEqual({
    flyable: true,
    route: '',
  });
  expect(proveColumns(tunnel(50), { speed: 1, tolerance: { margin: 64, hold: 1 } })).toEqual({
    flyable: false,
    blockedAt: 0,
  });
});

test('no wall hides in the last few pixels, and what lies beyond them is ignored', () => {
  const walledAt = (x: number) => tunnel(200, { rocks: [{ x, y: 0, width: 1, height: 128 }] });
  expect(proveColumns(walledAt(199), { speed: 8, tolerance: BARE })).toEqual({
    flyable: false,
    blockedAt: 192,
  });
  expect(proveColumns(walledAt(200), { speed: 8, tolerance: BARE })).toEqual({ flyable: true });
});

test.each([
  ['the upper', 40, 59],
  ['the lower', 61, 80],
])(
  'a fork far longer than the proof remembers is flyable when only %s branch is a dead end',
  (_, top, bottom) => {
    const divider = { x: 200, y: 59, width: 30_000, height: 2 };
    const plug = { x: 29_000, y: top, width: 4, height: bottom - top };
    const options = { speed: 1, tolerance: { margin: 0, hold: 2 }, route: true };
    const fork = tunnel(31_000, { rocks: [divider, plug] });
    const verdict = proveColumns(fork, options);
    expect(verdict.flyable && faultInRoute(fork, 1, options.tolerance, verdict.route!)).toBeUndefined();
    const wayIn = { x: 300, y: 101 - top, width: 4, height: 19 };
    expect(proveColumns({ ...fork, rocks: [divider, plug, wayIn] }, options)).toEqual({
      flyable: false,
      blockedAt: 28_992,
    });
  },
);

const anyCave = fc
  .record({
    unit: fc.constantFrom(1, 5, 10, 10, 25, 25),
    physics: fc.tuple(whole(5, 40), whole(5, 50), whole(20, 150), whole(20, 150)),
    width: whole(3, 12),
    tall: whole(1, 5),
    gap: whole(9, 20),
    slopes: fc.array(whole(-6, 6), { minLength: 2, maxLength: 12, size: 'max' }),
    rocks: fc.array(
      fc.record({ x: whole(20, 180), y: whole(-3, 30), width: whole(1, 40), height: whole(1, 4) }),
      { maxLength: 4 },
    ),
  })
  .map(({ unit, physics, width, tall, gap, slopes, rocks }): CaveLevel => {
    const [gravity, lift, maxFall, maxRise] = physics.map((value) => (Math.ceil(value / unit) * unit) / 100);
    let level = 8;
    // The plain search is slow with the finest physics, so those caves are short.
    const levels = slopes
      .slice(0, unit === 1 ? 2 : 12)
      .flatMap((slope) => Array.from({ length: 15 }, () => Math.floor((level += slope / 16))));
    const [roof, floor] = [levels, levels.map((row) => row + gap)];
    return {
      height: 32,
      rate,
      surfaces,
      start: 8 + ((gap - tall) >> 1),
      craft: { control: 'thrust', width, height: tall, gravity, lift, maxFall, maxRise },
      roof,
      floor,
      rocks,
    };
  });

test('the proof agrees with a plain search, and its routes really fly', () => {
  const verdicts: boolean[] = [];
  const tolerances = fc.record({ margin: whole(0, 2), hold: fc.constantFrom(1, 1, 2, 3, 6, 7) });
  const property = fc.property(anyCave, whole(60, 300), tolerances, (terrain, hundredths, tolerance) => {
    const speed = hundredths / 100;
    const verdict = proveColumns(terrain, { speed, tolerance, route: true });
    expect(verdict).toMatchObject(plainSearch(terrain, speed, tolerance));
    if (verdict.flyable) expect(faultInRoute(terrain, speed, tolerance, verdict.route!)).toBeUndefined();
    verdicts.push(verdict.flyable);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  for (const flyable of [true, false])
    expect(verdicts.filter((verdict) => verdict === flyable).length).toBeGreaterThan(60);
});

test('a route too long to keep every set for still flies', () => {
  const preset = cave('tunnel(rand(30, 50), 36) + wave(6)');
  const request = { seed: 2, speed: 0.5, length: 5000 };
  const verdict = proveCave(preset, { ...request, route: true });
  expect(
    verdict.flyable && faultInRoute(generateCave(preset, request), 0.5, preset.guarantee, verdict.route!),
  ).toBeUndefined();
});

test('a blockage in a preset names the biome, the chunk and its drawn values', () => {
  const biomes = {
    open: { distance: [0, 19], chunks: [{ shape: 'walls()' }] },
    pinch: { distance: [20, null], chunks: [{ shape: 'walls(60, 60 + pick(3))' }] },
  };
  const preset = cave([], { biomes, blend: 0 });
  const trial = { seed: 1, speed: 1, length: 128 * 22 };
  expect(proveCave(preset, { ...trial, raw: true })).toMatchObject({
    blockedAt: 128 * 20 - 8,
    span: { biome: 'pinch', index: 20, drawn: [{ text: 'pick(3)', value: 3 }] },
  });
  const repaired: number[] = [];
  expect(proveCave(preset, trial, ({ index }) => repaired.push(index))).toEqual({ flyable: true });
  expect(repaired).toEqual([20, 21]);
});
