import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevel, terrainOfLevel } from '#shared/terrains/level';
import { proveRiverLevel } from '#shared/terrains/river/proof/whole';
import { bitsFrom } from '../random';
import { flies, plainSearch } from './plainSearch';
import { oddIn, runs } from './support';

const craft = { width: 7, height: 13, steer: 1 };
const bare = { margin: 0, hold: 1 };
const level = (...parts: [string, number][]) => ({
  rows: parts.flatMap(([row, count]) => Array<string>(count).fill(row)),
  cell: 8,
  start: 8,
  rate: 60,
  craft,
});

describe('levels with known answers', () => {
  test('a wall stops the craft when its nose gets there', () => {
    const walled = level(['#~~#', 10], ['####', 1], ['#~~#', 5]);
    expect(proveRiverLevel(walled, { ...bare, speed: 1 })).toEqual({ flyable: false, blockedAt: 68 });
    expect(proveRiverLevel(walled, { ...bare, speed: 3 })).toEqual({ flyable: false, blockedAt: 69 });
  });

  test('a jog can be made slowly and not quickly', () => {
    const jog = level(['#~####', 4], ['#~~~~#', 6], ['####~#', 4]);
    expect(proveRiverLevel(jog, { ...bare, speed: 1.5 }).flyable).toBe(true);
    expect(proveRiverLevel(jog, { ...bare, speed: 2 }).flyable).toBe(false);
  });

  test('a hold can step over the only places that fit', () => {
    const slot = level(['#~~~#', 12], ['##~##', 4]);
    expect(proveRiverLevel(slot, { margin: 0, hold: 4, speed: 1 }).flyable).toBe(true);
    expect(proveRiverLevel(slot, { margin: 0, hold: 6, speed: 1 }).flyable).toBe(false);
  });

  test('a margin can block the very start, and beyond the map is solid', () => {
    const question = { margin: 1, hold: 1, speed: 1 };
    expect(proveRiverLevel(level(['#~~#', 4]), question)).toEqual({ flyable: false, blockedAt: 0 });
    expect(proveRiverLevel({ ...level(['~~~~', 4]), start: 0 }, question).flyable).toBe(false);
  });

  test('no wall hides in a level shorter than the craft, or in the last pixels of a longer one', () => {
    const question = { ...bare, speed: 8, route: true };
    expect(proveRiverLevel(level(['####', 1]), question)).toEqual({ flyable: false, blockedAt: 0 });
    expect(proveRiverLevel(level(['#~~#', 1]), question)).toEqual({ flyable: true, route: '' });
    const walled = { ...level(['#~~~~~~~~~~~~~~~~~#', 39], ['#'.repeat(19), 1]), cell: 1 };
    expect(proveRiverLevel(walled, question)).toEqual({ flyable: false, blockedAt: 32 });
  });

  test('the route through a straight river does not steer', () => {
    const verdict = proveRiverLevel(
      { ...level(['#~~~~#', 4]), start: 20 },
      { ...bare, speed: 2, route: true },
    );
    expect(verdict).toEqual({ flyable: true, route: '-'.repeat(10) });
  });
});

describe('a terrain file', () => {
  const fileOf = (fields: object) =>
    readLevel(JSON.stringify({ version: 2, kind: 'river-terrain', ...level(['#~~~~#', 20]), ...fields }));
  const check = (fields: object, speed = 1) =>
    terrainOfLevel(fileOf(fields).value!).prove({ speed, tolerance: bare, length: 20 });
  const dam = { role: 'solid', x: 8, y: 100, width: 32, height: 1 };

  test('is blocked by its solid objects, and by no others', () => {
    expect(check({ objects: [dam] })).toEqual({ flyable: false, blockedAt: 88 });
    expect(check({ objects: [{ ...dam, width: 25 }] }).flyable).toBe(true);
    expect(check({ objects: [{ ...dam, width: 26 }] }).flyable).toBe(false);
    expect(
      check({
        objects: [
          { ...dam, role: 'enemy' },
          { ...dam, y: 160 },
        ],
      }).flyable,
    ).toBe(true);
  });

  test('is flown in the steps of its rate', () => {
    // This speed is 2 to the nearest 900th of a pixel, and less to the nearest 14,400th.
    const fast = { craft: { ...craft, height: 14 }, objects: [dam] };
    expect(check({ ...fast, rate: 30 }, 1.9996)).toEqual({ flyable: false, blockedAt: 88 });
    expect(check({ ...fast, rate: 120 }, 1.9996)).toEqual({ flyable: false, blockedAt: 87 });
  });

  test('is proved out to the widest that it can be, and refused beyond', () => {
    const wide = (columns: number) => ({
      rate: 120,
      cell: 512,
      start: (columns - 1) * 512,
      rows: Array(20).fill('~'.padStart(columns, '#')),
    });
    expect(check(wide(72), 8).flyable).toBe(true);
    expect(fileOf(wide(73)).problems[0].message).toMatch(
      /can be 37222 px wide.* 72 columns, or a "cell" of 509/,
    );
  });
});

test.each([30, 50, 60, 120])(
  'at rate %i the proof agrees with a plain search, and its routes fly',
  (rate) => {
    const found = { flyable: 0, blocked: 0 };
    const whole = (min: number, max: number) => fc.integer({ min, max });
    const settings = fc.record({
      seed: fc.nat(),
      zoom: fc.constantFrom(1, 1, 13, 40),
      cell: whole(2, 6),
      rocks: whole(0, 12),
      width: whole(1, 5),
      height: whole(3, 8),
      steer: fc.oneof(oddIn(0.5, 6), fc.constantFrom(0.5, 1, 2)),
      speed: oddIn(1, 3),
      start: oddIn(7, 14),
      margin: fc.nat(1),
      hold: whole(1, 7),
      solids: fc.array(fc.tuple(whole(-5, 60), whole(-5, 150), whole(0, 20), whole(0, 12)), { maxLength: 8 }),
    });
    fc.assert(
      fc.property(settings, ({ seed, zoom, rocks, margin, hold, ...small }) => {
        const random = bitsFrom(seed + rate);
        const rows = Array.from({ length: 24 }, (_, row) =>
          Array.from({ length: 12 }, () => (row > 3 && random() % 100 < rocks ? '#' : '~')).join(''),
        );
        const speed = small.speed * zoom;
        const terrain = {
          rows,
          rate,
          cell: small.cell * zoom,
          start: small.start * zoom,
          craft: { width: small.width * zoom, height: small.height * zoom, steer: small.steer * zoom },
          solids: small.solids
            .map((box) => box.map((pixels) => pixels * zoom))
            .map(([x, y, width, height]) => ({ x, y, width, height })),
        };
        const attempt = { ...terrain, margin, hold, speedAt: () => speed };
        const verdict = proveRiverLevel(terrain, { margin, hold, speed, route: true });
        found[verdict.flyable ? 'flyable' : 'blocked']++;
        expect(verdict.flyable ? undefined : verdict.blockedAt).toBe(plainSearch(attempt));
        if (verdict.flyable) expect(flies(attempt, verdict.route!)).toBe(true);
      }),
      runs(250),
    );
    expect(Math.min(found.flyable, found.blocked)).toBeGreaterThan(50);
  },
);
