// What a game gets of the craft, from the runtime and from a module.
import { describe, expect, test } from 'vitest';
import { createCave } from '#shared/runtime/index';
import { proveCave } from '#shared/terrains/cave/proof/preset';
import { moduleOf } from '../export/exporting';
import { bitsFrom } from '../random';
import { cave } from './caves';

const SOURCES = {
  'the runtime': async (preset) => (options) => createCave(preset, { ...options, coins: false }),
  'a module': async (preset) => (await moduleOf(preset, { flight: true })).createTerrain,
};
const FLOWN = [
  { craft: { control: 'thrust' }, surfaces: { roof: 'slide' } },
  { craft: { control: 'tap', gravity: 0.27222, impulse: 2.5 }, surfaces: { floor: 'slide', climb: 2 } },
  { craft: { control: 'steer', steer: 0.6667 }, rate: 50 },
];
const INPUTS = { 0: 0, 1: 1, U: -1, '-': 0, D: 1 };
const HOSTILE = ['tunnel(rand(0, 100), 24)', 'tunnel() + block(rand(0, 127), rand(0, 1), 40, 76)'];

function opened(create, columns, options = { seed: 3 }) {
  const terrain = create(options);
  return [terrain, Array.from({ length: columns }, () => terrain.next())];
}

describe.each(Object.keys(SOURCES))('%s', (source) => {
  test('steps a tap by the known numbers, and a held button does not tap again', async () => {
    const craft = { control: 'tap', gravity: 1, impulse: 9, maxFall: 10 };
    const preset = cave('walls(0, 128)', { rate: 30, speeds: [4], craft });
    const [terrain] = opened(await SOURCES[source](preset), 64);
    const bird = terrain.spawn();
    const heights = [false, true, true, false, true].map((pressed) => {
      terrain.step(bird, pressed);
      return bird.y - terrain.start;
    });
    expect([heights, bird.x, bird.v]).toEqual([[1, -8, -16, -23, -32], 20, -9]);
  });

  describe.each(FLOWN)('with $craft.control', (flown) => {
    const preset = cave(HOSTILE, { ...flown, blend: 0, ramp: { from: 1, to: 3, over: 5 } });

    test("flies the proof's route along the ramp, and can survive all the way", async () => {
      const { route } = proveCave(preset, { seed: 3, speed: 'ramp', length: 1600, route: true });
      const [terrain, columns] = opened(await SOURCES[source](preset), 1000);
      const craft = terrain.spawn();
      for (let tick = 0; craft.x < 900; tick++) {
        const { x } = craft;
        expect(terrain.step(craft, INPUTS[route[tick]])).toBe(true);
        expect(craft.x - x).toBeCloseTo(columns[Math.floor(x)].speed, 9);
        if (tick % 50 === 0) expect(terrain.canSurvive(craft)).toBe(true);
      }
    });

    test('says that a craft can survive exactly when some next step can', async () => {
      const [terrain] = opened(await SOURCES[source](preset), 320);
      const inputs = flown.craft.control === 'steer' ? [-1, 0, 1] : [0, 1];
      const stepsFrom = (from) =>
        inputs.map((input) => {
          const next = { ...from };
          const isClear = terrain.step(next, input);
          return { next, isClear, survives: isClear && terrain.canSurvive(next) };
        });
      const random = bitsFrom(5);
      let [craft, doomed] = [terrain.spawn(), 0];
      expect(terrain.canSurvive(craft)).toBe(true);
      while (craft.x < 280) {
        const nexts = stepsFrom(craft);
        const safe = nexts.filter(({ survives }) => survives);
        expect(safe).not.toEqual([]);
        for (const { next } of nexts.filter(({ isClear, survives }) => isClear && !survives)) {
          expect(stepsFrom(next).filter(({ survives }) => survives)).toEqual([]);
          doomed++;
        }
        craft = safe[random() % safe.length].next;
      }
      expect(doomed).toBeGreaterThan(5);
    });
  });

  test('names what is wrong with a step', async () => {
    const [terrain] = opened(await SOURCES[source](cave('walls()')), 9);
    const craft = terrain.spawn();
    expect(() => terrain.step(craft, 0)).toThrow('Columns 1 up to 10 are not all known. Known: 0 up to 9.');
    terrain.next();
    expect(() => terrain.step(craft, -1)).toThrow('An input must be a whole number from 0 to 1, not -1.');
    expect(() => terrain.canSurvive({ ...craft, v: undefined })).toThrow("A craft's v must be a number");
    expect(craft).toEqual(terrain.spawn());
  });
});
