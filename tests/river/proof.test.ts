import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hundredths } from '#shared/core/numbers';
import { rowOf } from '#shared/terrains/river/cells';
import { prove, verdictOf } from '#shared/terrains/river/proof/trial';
import { proveRiverLevel } from '#shared/terrains/river/proof/whole';
import { bitsFrom } from '../random';
import { flies, hundredthsIn, plainSearch, runs } from './support';

const craft = { width: 7, height: 13, steer: 1 };
const bare = { margin: 0, hold: 1 };
const level = (...parts: [string, number][]) => ({
  rows: parts.flatMap(([row, count]) => Array<string>(count).fill(row)),
  cell: 8,
  start: 8,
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

test('the proof agrees with a plain search, and its routes fly', () => {
  const found = { flyable: 0, blocked: 0 };
  const settings = fc.record({
    seed: fc.nat(),
    cell: fc.integer({ min: 2, max: 6 }),
    rocks: fc.integer({ min: 1, max: 14 }),
    craft: fc.record({
      width: fc.integer({ min: 1, max: 5 }),
      height: fc.integer({ min: 3, max: 8 }),
      steer: fc.oneof(hundredthsIn(0.5, 7), fc.constantFrom(0.5, 1, 2)),
    }),
    speed: hundredthsIn(1, 3),
    margin: fc.nat(1),
    hold: fc.integer({ min: 1, max: 7 }),
    x: fc.integer({ min: 700, max: 1400 }),
    firstTick: fc.nat(3),
  });
  fc.assert(
    fc.property(settings, ({ seed, cell, rocks, craft, firstTick, ...rest }) => {
      const random = bitsFrom(seed);
      const cells = new Uint8Array(12 * 24).map((_, at) => Number(at > 48 && random() % 100 < rocks));
      const waters = { cell, craft, row: (row: number) => rowOf(cells, 12, row) };
      const trial = { ...rest, y: firstTick * hundredths(rest.speed), to: 24 };
      const verdict = verdictOf(prove(waters, trial, true), trial, true);
      found[verdict.flyable ? 'flyable' : 'blocked']++;
      expect(verdict.flyable ? undefined : verdict.blockedAt).toBe(plainSearch(waters, trial));
      if (verdict.flyable) expect(flies(waters, trial, verdict.route!)).toBe(true);
    }),
    runs(300),
  );
  expect(Math.min(found.flyable, found.blocked)).toBeGreaterThan(50);
});
