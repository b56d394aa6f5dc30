import { describe, expect, test } from 'vitest';
import { createRiver } from '#shared/runtime/index';
import { createRiver as openRiver } from '#shared/terrains/river/river';
import { generateRiver } from '#shared/terrains/river/generate';
import { proveRiver } from '#shared/terrains/river/proof/whole';
import { bitsFrom } from '../random';
import { plainSearch } from '../river/plainSearch';
import { onScreen } from '../river/support';
import { moduleOf, presetOf } from './exporting';

const seed = 5;
const fields = {
  kind: 'river',
  ...onScreen(1920, 1080, 50),
  section: 2400,
  biomes: { a: { generator: 'path' } },
};
const preset = presetOf(fields);
const made = openRiver(preset, seed);
const LENGTH = made.rows * made.cell;

const OPENERS = {
  async runtime({ speed, section = 0 }) {
    const river = createRiver({ version: 1, ...fields }, { seed, speed });
    river.resumeAt(section);
    return river;
  },
  module: async (options) => (await moduleOf(preset, { flight: true })).createTerrain({ seed, ...options }),
};

describe.each(Object.entries(OPENERS))("a river's craft in the %s", (_, open) => {
  test("flies the proof's route", async () => {
    const speed = preset.speeds[1];
    const river = await open({ speed });
    const { route } = proveRiver(made, 3 * made.rows, { ...preset.guarantee, speed, route: true });
    const craft = river.spawn();
    expect([river.rate, craft]).toEqual([50, { x: 912, y: 0 }]);
    expect([...route].every((key) => river.step(craft, 'L-R'.indexOf(key) - 1))).toBe(true);
    expect(craft.y).toBe((route.length * 413) / 50);
  });

  test('starts at a checkpoint, and takes a new speed at once', async () => {
    const river = await open({ speed: 5, section: 9_000_000 });
    const craft = river.spawn();
    river.step(craft, 1);
    river.setSpeed(12);
    river.step(craft, 0);
    expect(craft).toEqual({ x: 921.74, y: 9_000_000 * LENGTH + 17 });
    expect(river.canSurvive(craft)).toBe(true);
  });

  test('can survive just where a plain search can', async () => {
    const river = await open({ speed: 12 });
    const { rows } = generateRiver(made, 3 * made.rows);
    const random = bitsFrom(1);
    const found = { safe: 0, doomed: 0 };
    for (let tried = 0; tried < 150; tried++) {
      const [x, y] = [500 + (random() % 800), 48 * (random() % 70)];
      const ahead = rows.slice(0, (y + LENGTH + 96) / 48);
      const attempt = { ...preset, rows: ahead, start: x, from: y, margin: 0, hold: 1, speedAt: () => 12 };
      const blockedAt = plainSearch(attempt);
      expect(river.canSurvive({ x, y })).toBe(blockedAt === undefined);
      if (blockedAt !== y) found[blockedAt === undefined ? 'safe' : 'doomed']++;
    }
    expect(Math.min(found.safe, found.doomed)).toBeGreaterThan(0);
  });

  test('refuses what is no craft or input, and leaves the craft as it was', async () => {
    const river = await open({ speed: 5 });
    const craft = river.spawn();
    expect(() => river.step(craft, 2)).toThrow('An input must be a whole number from -1 to 1, not 2.');
    expect(() => river.step({ x: 0 }, 0)).toThrow("A craft's y must be a number");
    for (const y of [-1, 1e15]) expect(() => river.canSurvive({ x: 0, y })).toThrow(RangeError);
    for (const speed of [0.24, 96.001, NaN]) expect(() => river.setSpeed(speed)).toThrow('from 0.25 to 96');
    expect(craft).toEqual(river.spawn());
  });
});
