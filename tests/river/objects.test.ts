import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxesOverlap as overlap } from '#shared/kernel/river/objects';
import { touchesLand } from '#shared/kernel/river/river';
import { createRiver, type River } from '#shared/terrains/river/river';
import { anyPreset, anySeed } from './arbitrary';
import { builtIn, only, runs } from './support';

const NONE = { start: 0, end: 0 };
const objectsIn = (river: River, first: number, count: number) =>
  [...river.sectionsIn({ from: first * river.rows, to: (first + count) * river.rows })].flatMap(
    ({ objects }) => objects,
  );

test('with any preset, scenery is on land and all else on water', () => {
  fc.assert(
    fc.property(anyPreset, anySeed, (preset, seed) => {
      const river = createRiver(preset, seed);
      const isAllLand = (x: number, y: number, width: number, height: number) =>
        Array.from({ length: width * height }).every((_, at) =>
          touchesLand(river, x + (at % width), y + Math.floor(at / width), 1, 1),
        );
      const misplaced = objectsIn(river, 0, 4).filter(({ kind, x, y, width, height, left, right }) =>
        kind === 'scenery'
          ? !isAllLand(x, y, width, height)
          : x < left || x + width > right || touchesLand(river, left, y, right - left, height),
      );
      expect(misplaced).toEqual([]);
    }),
    runs(25),
  );
});

test('each section ends in a bridge across its throat, and has no enemy near either end', () => {
  const river = createRiver(builtIn('river-lfsr'), 9);
  expect(river.section(2).bridge).toEqual({ row: 383, x: 104, y: 3056, width: 48, height: 16 });
  const afloat = objectsIn(river, 40, 10).filter(({ kind }) => kind !== 'scenery');
  expect(afloat.filter(({ kind, y }) => kind !== 'depot' && (y % 1024 < 96 || y % 1024 >= 928))).toEqual([]);
  expect(afloat.filter(({ y, height }) => (y % 1024) + height > 1008)).toEqual([]);
  expect(afloat.filter((one, at) => at > 0 && overlap(one, afloat[at - 1]) && one.kind !== 'depot')).toEqual(
    [],
  );
});

test('densities move from their first values to their later ones', () => {
  const objects = {
    depots: { start: 0.5, end: 0 },
    enemies: { start: 0, end: 1 },
    scenery: NONE,
    ramp: 100,
    jets: 0,
  };
  const river = createRiver(
    only({ generator: 'path', bendiness: 0, width: [9, 14], islands: 0, objects }),
    1,
    false,
  );
  const kindsIn = (first: number, count: number) => objectsIn(river, first, count).map(({ kind }) => kind);
  expect(new Set(kindsIn(0, 1))).toEqual(new Set(['depot']));
  expect(kindsIn(48, 5).filter((kind) => kind === 'depot').length / 150).toBeCloseTo(0.25, 1);
  expect(new Set(kindsIn(100, 2))).toEqual(new Set(['ship', 'helicopter']));
  expect(kindsIn(100, 2)).toHaveLength(2 * 26);
});

test('no jet crosses beside an island', () => {
  const river = createRiver(only({ generator: 'path', islands: 1, objects: { jets: 100 } }), 1, false);
  const jets = objectsIn(river, 0, 8).filter(({ kind }) => kind === 'jet');
  const isOpen = (x: number, y: number) => !touchesLand(river, x, y, 1, 6);
  const others = jets.flatMap(({ y, left, right }) =>
    Array.from({ length: 256 }, (_, x) => x).filter((x) => (x < left || x >= right) && isOpen(x, y)),
  );
  expect(jets.length).toBeGreaterThan(20);
  expect(others).toEqual([]);
});

test('a river too tight to fight in has jets alone', () => {
  const river = createRiver(
    only({ generator: 'path', width: [4, 4], roughness: 0, islands: 0 }, { throat: 4 }),
    1,
    false,
  );
  expect(new Set(objectsIn(river, 0, 8).map(({ kind }) => kind))).toEqual(
    new Set(['depot', 'jet', 'scenery']),
  );
});
