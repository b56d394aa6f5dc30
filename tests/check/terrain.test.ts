import { describe, expect, test } from 'vitest';
import { checkLevel } from '#shared/check/level';
import { generateCave } from '#shared/terrains/cave/generate';
import { isLevel, readLevel, terrainOfLevel } from '#shared/terrains/level';
import { readPreset } from '#shared/terrains/preset';
import { generateRiver } from '#shared/terrains/river/generate';
import { createRiver } from '#shared/terrains/river/river';
import { BLOCKED_AT, walledCave } from './presets';

const cave = (fields = {}) => ({
  version: 1,
  kind: 'cave-terrain',
  roof: Array(200).fill(10),
  floor: Array(200).fill(100),
  ...fields,
});
const river = (fields = {}) => ({
  version: 1,
  kind: 'river-terrain',
  rows: Array(20).fill('#~#~~~~#'),
  ...fields,
});

function check(json, { speed = 1, margin = 0, hold = 1 } = {}) {
  const { value, problems } = readLevel(JSON.stringify(json));
  expect(problems).toEqual([]);
  return checkLevel(value!, { speed, tolerance: { margin, hold }, length: terrainOfLevel(value!).length });
}

describe('a terrain file', () => {
  test('needs only its walls', () => {
    expect(check(cave()).flyable).toBe(true);
    expect(check(river()).flyable).toBe(true);
  });

  test('starts where it says, even in rock', () => {
    expect(check(cave({ start: 5 }))).toMatchObject({ flyable: false, blockedAt: 0 });
    expect(check(river({ start: 0 }))).toMatchObject({ flyable: false, blockedAt: 0 });
  });

  test('may start between two pixels', () => {
    // Falling freely, the craft is 0.1, 0.3, 0.6 and 1 lower, and it dies once it is a row lower.
    const slot = (start) => cave({ start, floor: Array(200).fill(17) });
    const blockedAt = (start) => check(slot(start), { hold: 60 }).blockedAt;
    expect([10, 10.39, 10.4].map(blockedAt)).toEqual([4, 4, 3]);
  });

  test('is blocked by its rocks, and by a margin that does not fit', () => {
    expect(check(cave({ rocks: [{ x: 100, y: 0, width: 1, height: 128 }] }))).toMatchObject({
      blockedAt: 92,
    });
    expect(check(river(), { margin: 12 }).flyable).toBe(true);
    expect(check(river(), { margin: 13 }).flyable).toBe(false);
  });

  test('can be what generate gives, and then a blockage names its span', () => {
    const walled = readPreset(walledCave(false)).value;
    const terrain = walled?.kind === 'cave' && generateCave(walled, { seed: 7, speed: 1, length: 700 });
    expect(check(terrain)).toEqual({
      seed: 7,
      speed: 1,
      flyable: false,
      blockedAt: BLOCKED_AT,
      cause: { index: 3, biome: 'shut' },
    });
    const arcade = readPreset(
      '{ "version": 1, "kind": "river", "biomes": { "a": { "generator": "lfsr" } } }',
    ).value;
    expect(check(arcade?.kind === 'river' && generateRiver(createRiver(arcade, 1), 300)).flyable).toBe(true);
  });

  test.each([
    [cave({ floor: [1] }), 'equally long'],
    [cave({ roof: [], floor: [] }), 'at least one column'],
    [cave({ rock: [] }), 'Did you mean "rocks"'],
    [cave({ kind: 'terrain' }), '"cave-terrain" or "river-terrain"'],
    [river({ rows: ['#~#', '#~'] }), 'Row 1 has 2 cells'],
    [river({ rows: ['#.#'] }), 'Row 0 must be made of'],
    [river({ rows: [''] }), 'Row 0 must be made of'],
  ])('is refused with a cause: %#', (json, message) => {
    const { value, problems } = readLevel(JSON.stringify(json));
    expect(value).toBeUndefined();
    expect(problems[0].message).toContain(message);
  });

  test('reads the same when it is long, and a fault in a long one still has its line', () => {
    const padded = (json) => `${'\n'.repeat(2 ** 20)}${JSON.stringify(json)}`;
    expect(readLevel(padded(cave())).value).toEqual(readLevel(JSON.stringify(cave())).value);
    expect(readLevel(padded(cave({ floor: [1] }))).problems[0].line).toBe(2 ** 20 + 1);
  });

  test('with a bad value in every column has one problem', () => {
    const { problems } = readLevel(JSON.stringify(cave({ roof: Array(200).fill('10') })));
    expect(problems).toMatchObject([{ path: ['roof', 0], message: 'Expected a number.' }]);
  });

  test('is told from a preset by its outermost kind alone', () => {
    expect(isLevel('{ "objects": [{ "kind": "depot" }], "name": "kind", "kind": "river-terrain" }')).toBe(
      true,
    );
    expect(isLevel('// "kind": "cave-terrain"\n{ "biomes": { "kind": "terrain" }, "kind": "cave" }')).toBe(
      false,
    );
    expect(isLevel('{ "kind": ')).toBe(false);
    expect(isLevel('')).toBe(false);
  });
});
