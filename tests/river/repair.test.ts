import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { hundredths } from '#shared/core/numbers';
import { createRandom } from '#shared/core/random';
import { allLand, crossSectionOf } from '#shared/terrains/river/cells';
import { frameOf } from '#shared/terrains/river/frame';
import { prove } from '#shared/terrains/river/proof/prove';
import * as flights from '#shared/terrains/river/proof/reach';
import { isPassable } from '#shared/terrains/river/repair/passage';
import { repairSection } from '#shared/terrains/river/repair/repair';
import { createRiver } from '#shared/terrains/river/river';
import { drawThroats } from '#shared/terrains/river/section';
import { riverTerrain } from '#shared/terrains/river/terrain';
import { anyPreset, anySeed } from './arbitrary';
import { brokenPromise, cellsOf, only, read, runs, textOf } from './support';

describe('a section of twelve columns', () => {
  const frame = frameOf(only({ generator: 'path' }, { columns: 12, section: 384, throat: 4 }));
  const OPEN = '####~~~~####';
  const repair = (changes: Record<number, string>) => {
    const drawn = Array.from({ length: 48 }, (_, row) => changes[row] ?? OPEN);
    const rows = textOf(repairSection(cellsOf(drawn), frame), 12);
    return Object.fromEntries([...rows.entries()].filter(([at, row]) => row !== drawn[at]));
  };

  test('is left alone when it keeps the promises', () => {
    expect(repair({ 20: '##~~~~~~~###', 21: '#####~~~####' })).toEqual({});
  });

  test('has a dam cut through, a lane wide, and nothing else', () => {
    expect(repair({ 9: '###~~~~~####', 20: '############' })).toEqual({ 20: '####~~~#####' });
  });

  test('stays mirrored if it was', () => {
    expect(repair({ 20: '############' })).toEqual({ 20: OPEN });
  });

  test('has ponds and dead ends filled', () => {
    const changes = { 10: '#~~#~~~~####', 20: '####~~~~~~~#', 21: '####~~~~#~~#', 22: '####~~~~#~~#' };
    expect(repair(changes)).toEqual({ 10: OPEN, 21: OPEN, 22: OPEN });
  });

  test('has a narrow run widened, and gets land at its edges', () => {
    expect(repair({ 10: '#####~~#####', 30: '~~~~~~~~~~~#' })).toEqual({
      10: '####~~~#####',
      30: '#~~~~~~~~~~#',
    });
  });
});

test('a section that is flyable with less room than repair would dig is not dug', () => {
  const river = createRiver(
    only({ generator: 'path', width: [5, 5], bendiness: 0.7, roughness: 0, islands: 0 }),
    3,
  );
  const sections = [...river.sectionsIn({ from: 0, to: 2560 })].filter(({ drawn }) =>
    isPassable(drawn, river),
  );
  expect(sections.length).toBeGreaterThan(5);
  expect(sections.flatMap(({ repairs }) => repairs)).toEqual([]);
});

test('any preset keeps the promises across its joins, and can be flown from anywhere in a throat', () => {
  fc.assert(
    fc.property(anyPreset, anySeed, fc.nat(), (preset, seed, phase) => {
      const river = createRiver(preset, seed);
      const to = 3 * river.rows;
      const { rows, bridges } = riverTerrain(river, to);
      expect(brokenPromise(rows, preset.lane)).toBeUndefined();
      for (const row of bridges) expect(rows[row]).toMatch(/^(#+)~+\1$/);

      for (const speed of preset.speeds) {
        for (const y of [0, phase % (hundredths(speed) * preset.guarantee.hold)]) {
          const trial = {
            ...preset.guarantee,
            craft: preset.craft,
            speed,
            from: { x: river.start * 100, y },
            to,
          };
          expect(prove(river, trial)).toEqual({ flyable: true });
        }
      }
    }),
    runs(60),
  );
});

test('noise and solid land are repaired too', () => {
  fc.assert(
    fc.property(anyPreset, anySeed, fc.constantFrom(10, 35, 60, 100), (preset, seed, land) => {
      const frame = frameOf(preset);
      const random = createRandom(seed);
      const drawn = allLand(frame).map(() => Number(random() % 100 < land));
      drawThroats(drawn, frame);
      const cells = repairSection(drawn, frame);
      expect(brokenPromise(textOf(cells, frame.columns), frame.lane)).toBeUndefined();
      expect(isPassable(cells, frame)).toBe(true);

      const from = { x: frame.start * 100, y: 0 };
      const trial = {
        ...frame.guarantee,
        craft: frame.craft,
        speed: frame.speeds.at(-1)!,
        from,
        to: frame.rows,
      };
      expect(prove(crossSectionOf(cells, frame), trial).flyable).toBe(true);
    }),
    runs(60),
  );
});

test('a flight goes on from each dig, so ten times the dams take about ten times the work', () => {
  const turnsFlown = (section) => {
    const frame = frameOf(only({ generator: 'lfsr' }, { section, speeds: [1], guarantee: { hold: 1 } }));
    const { columns, rows } = frame;
    const dams = Array.from({ length: rows / 10 - 1 }, (_, dam) => 10 * dam + 10);
    const cells = new Uint8Array(columns * rows);
    for (const dam of dams) cells.fill(1, dam * columns, (dam + 1) * columns);
    const digNext = () => {
      const dam = dams.shift();
      cells.fill(0, dam * columns, (dam + 1) * columns);
      return dam;
    };
    const spy = vi
      .spyOn(flights, 'reach')
      .mockImplementation((gaps, pilotage, from, ticks, _, trail) =>
        reach(gaps, pilotage, from, ticks, () => turns++, trail),
      );
    let turns = 0;
    expect(isPassable(cells, frame, digNext)).toBe(true);
    spy.mockRestore();
    return turns;
  };
  const { reach } = flights;
  expect(turnsFlown(8000) / turnsFlown(800)).toBeCloseTo(10, 0);
});

test.each([
  [{ columns: 6, craft: { width: 30 } }, /No repair can help: .* 34 px wide, .* 6 columns is 32 px/],
  [{ columns: 6, lane: 5 }, /A lane of 5 cells cannot fit/],
  [{ cell: 1, section: 4096 }, /from 4 to 2048 rows, and this one has 4096/],
  [{ cell: 64, section: 128 }, /set "section" from 256/],
])('what nothing can help is refused when it is read: %j', (fields, message) => {
  const { value, problems } = read({ ...fields, biomes: { a: { generator: 'lfsr' } } });
  expect(value).toBeUndefined();
  expect(problems[0].message).toMatch(message);
});
