// Every control, surface and change of speed: the proof against a plain search, and repair against the proof.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLevel } from '#shared/check/level';
import { readInputs, inputsOfRoute } from '#shared/game/inputs';
import { CaveGame } from '#shared/terrains/cave/game/game';
import { generateCave } from '#shared/terrains/cave/generate';
import { proveCave } from '#shared/terrains/cave/proof/preset';
import { steadinessOf } from '#shared/terrains/cave/proof/steadiness';
import { readLevel } from '#shared/terrains/level';
import { readPreset } from '#shared/terrains/preset';
import { cave, caveText } from './caves';
import { plainSearch } from './plainSearch';
import { faultInRoute } from './replay';

const RUNS = Number(process.env.CONTROL_RUNS ?? 1);
const whole = (min, max) => fc.integer({ min, max });
const tenths = (min, max) => whole(min, max).map((count) => count / 10);
const rates = fc.constantFrom(30, 50, 60, 120);

const CRAFTS = {
  thrust: { gravity: tenths(0, 4), lift: tenths(1, 5), maxFall: tenths(4, 25), maxRise: tenths(4, 20) },
  tap: {
    gravity: fc.constantFrom(0.1, 0.27222, 0.4),
    impulse: fc.constantFrom(0.9, 1.3333, 2),
    maxFall: tenths(5, 30),
  },
  steer: { steer: fc.constantFrom(0.3, 0.6667, 1, 2.5) },
};
const SURFACES = [
  ['crash', 'crash'],
  ['crash', 'slide'],
  ['slide', 'crash'],
  ['slide', 'slide'],
];
const CASES = Object.keys(CRAFTS).flatMap((control) =>
  SURFACES.map(([roof, floor]) => ({ control, roof, floor })),
);

const craftsOf = (control) =>
  fc.record({ control: fc.constant(control), width: whole(4, 12), height: whole(1, 6), ...CRAFTS[control] });
const speedOf = (spans) => (column) => spans.find(({ to }) => column < to).speed;

describe.each(CASES)(
  '$control, with a roof that is a $roof and a floor that is a $floor',
  ({ control, roof, floor }) => {
    const surfaces = fc.record({
      roof: fc.constant(roof),
      floor: fc.constant(floor),
      climb: fc.constantFrom(0, 0, 1, 3),
    });

    test('the proof agrees with a plain search, and its routes really fly', () => {
      const steps = fc.array(fc.tuple(whole(-3, 3), whole(-3, 3), fc.constantFrom(1, 1.6667, 2.5, 4)), {
        minLength: 12,
        maxLength: 12,
      });
      const rock = fc.record({
        x: whole(20, 110),
        y: whole(2, 32),
        width: whole(1, 20),
        height: whole(1, 4),
      });
      const levels = fc.record({
        rate: rates,
        craft: craftsOf(control),
        surfaces,
        steps,
        rocks: fc.array(rock, { maxLength: 3 }),
        gap: whole(8, 22),
      });
      const tolerances = fc.record({ margin: whole(0, 2), hold: fc.constantFrom(1, 2, 3, 6, 7) });
      const verdicts = [];
      const property = fc.property(
        levels,
        tolerances,
        ({ steps: changes, gap, rocks, ...flown }, tolerance) => {
          let [top, bottom] = [8, 8 + gap];
          const columns = changes.flatMap(([up, down]) => Array(10).fill([(top += up), (bottom += down)]));
          const file = {
            ...{ version: 2, kind: 'cave-terrain', height: 36, ...flown },
            start: (columns[0][0] + columns[0][1] - flown.craft.height) >> 1,
            roof: columns.map(([row]) => row),
            floor: columns.map(([, row]) => row),
            rocks: rocks.slice(1),
            objects: rocks.slice(0, 1).flatMap((box) => [
              { role: 'solid', ...box },
              { role: 'pickup', ...box, y: 0, height: 36 },
            ]),
            spans: changes.map(([, , speed], at) => ({
              from: 10 * at,
              to: 10 * at + 10,
              biome: 'any',
              speed,
            })),
          };
          const level = readLevel(JSON.stringify(file)).value;
          const verdict = checkLevel(level, { speed: 'ramp', tolerance, length: 120, route: true });
          expect(verdict).toMatchObject(plainSearch({ ...file, rocks }, speedOf(file.spans), tolerance));
          if (verdict.flyable)
            expect(
              faultInRoute({ ...level, rocks }, speedOf(file.spans), tolerance, verdict.route),
            ).toBeUndefined();
          verdicts.push(verdict.flyable);
        },
      );
      fc.assert(property, { seed: RUNS, numRuns: 60 * RUNS, endOnFailure: true });
      expect(new Set(verdicts).size).toBe(2);
    });

    test('hostile terrain comes out flyable along a ramp, and the game itself flies the route', () => {
      const shapes = [
        'tunnel(rand(-20, 110), rand(0, 30))',
        'walls(90, 30)',
        'walls(0, 128) + block(rand(0, 127), rand(0, 1), 30, 125)',
        'walls(20, 100 + steps(0, 40, 8)) + wave(30, 3)',
      ];
      const settings = fc.record({
        rate: rates,
        craft: craftsOf(control),
        surfaces,
        blend: fc.constantFrom(0, 16),
        ramp: fc.record({ from: tenths(5, 40), to: tenths(5, 40), over: whole(1, 8) }),
        guarantee: fc.record({ margin: whole(0, 3), hold: fc.constantFrom(1, 4, 6) }),
      });
      let repairs = 0;
      const property = fc.property(settings, fc.nat(), (chosen, seed) => {
        const preset = cave(shapes, chosen);
        fc.pre(steadinessOf(preset) !== undefined);
        const request = { seed, speed: 'ramp', length: 1000 };
        const verdict = proveCave(preset, { ...request, route: true });
        expect(verdict.flyable).toBe(true);
        const terrain = generateCave(preset, request);
        expect(
          faultInRoute(terrain, speedOf(terrain.spans), preset.guarantee, verdict.route),
        ).toBeUndefined();
        repairs += terrain.repairs.length;

        const game = new CaveGame(preset, { seed });
        const nextButtons = readInputs(inputsOfRoute(verdict.route));
        while (game.tick < verdict.route.length - 1 && !game.over && game.shield === 0)
          game.step(nextButtons());
        expect([game.crash, game.shield, game.distance > 980]).toEqual([undefined, 0, true]);
      });
      fc.assert(property, { seed: RUNS, numRuns: 6 * RUNS, endOnFailure: true });
      expect(repairs).toBeGreaterThan(12);
    });
  },
);

test('a tunnel with no room to fly is left as drawn if the craft can run along its floor and up its steps', () => {
  const stairs = (climb) =>
    cave('walls(100 - steps(0, 8, 4), 111 - steps(0, 8, 4)) + walls(-8 * distance, -8 * distance)', {
      blend: 0,
      surfaces: { floor: 'slide', climb },
      guarantee: { margin: 0 },
      craft: { lift: 0 },
    });
  expect(generateCave(stairs(2), { seed: 1, speed: 1, length: 512 }).repairs).toEqual([]);
  expect(proveCave(stairs(1), { seed: 1, speed: 1, length: 512, raw: true })).toMatchObject({
    blockedAt: 56,
  });
});

test('a ramp makes each chunk for its own speed, rounded down to a whole step', () => {
  const preset = cave('walls(10 * speed, 120)', { blend: 0, rate: 30, ramp: { from: 2, to: 3, over: 7 } });
  const { spans, roof, speed } = generateCave(preset, { seed: 1, speed: 'ramp', length: 128 * 9 });
  expect(spans.map((span) => Math.round(span.speed * 900))).toEqual([
    1800, 1928, 2057, 2185, 2314, 2442, 2571, 2700, 2700,
  ]);
  expect([speed, roof[0], roof[128 * 3], roof[128 * 8]]).toEqual(['ramp', 20, 24, 30]);
});

test('physics past the limit are refused with the nearest that work', () => {
  const craft = { gravity: 0.06826, lift: 0.10424, maxFall: 100, maxRise: 100 };
  const { value, problems } = readPreset(caveText('tunnel()', { rate: 120, craft }));
  expect([value, problems[0].message]).toEqual([
    undefined,
    expect.stringContaining('2,880,001 vertical speeds, and the limit is 1,000,000'),
  ]);
  const offered = JSON.parse(`{${/work are (.*)\.$/.exec(problems[0].message)[1]}}`);
  for (const key of Object.keys(craft)) expect(offered[key]).toBeCloseTo(craft[key], 3);
  expect(readPreset(caveText('tunnel()', { rate: 120, craft: offered })).value).toBeDefined();
});

test('the route runs along a floor that slides, and jumps only for what is in its way', () => {
  const biomes = {
    only: {
      order: 'sequence',
      length: [4, 4],
      chunks: ['walls()', 'walls()', 'walls()', 'walls() + block(60, 1, 6, 8)'].map((shape) => ({ shape })),
    },
  };
  const preset = cave([], { biomes, craft: { control: 'tap' }, surfaces: { floor: 'slide' } });
  const { route } = proveCave(preset, { seed: 1, speed: 2, length: 128 * 9, route: true });
  const chunksTappedIn = Array.from(route.matchAll(/1+/g), ({ index }) => (2 * index) >> 7);
  expect([...new Set(chunksTappedIn)]).toEqual([3, 7]);
});
