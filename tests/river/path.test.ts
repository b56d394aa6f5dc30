import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createPathfinder, findPath, IMPASSABLE } from '#shared/kernel/river/generators/astar';
import { copyGrid, LAND, rowToText } from '#shared/kernel/river/grid';
import { joinRows } from '#shared/terrains/river/cells';
import { measureShape } from '#shared/terrains/river/compare';
import { createRiver } from '#shared/terrains/river/river';
import { stagesOf } from '#shared/terrains/river/stages';
import { readStretch } from '#shared/terrains/river/stretch';
import { bitsFrom } from '../random';
import { brokenPromise, builtIn, isPassable, only, runs, runsOf, textOf } from './support';

const drawn = (settings: object, sections = 8) => {
  const river = createRiver(only({ generator: 'path', ...settings }), 5, false);
  return readStretch(river, { from: 0, to: sections * 128 }).cells;
};
const rowsOf = (settings: object) => textOf(drawn(settings), 32);
const turnsIn = (rows: string[]) => {
  const steps = rows.slice(1).map((row, at) => Math.sign(row.indexOf('~') - rows[at].indexOf('~')));
  return steps.filter(Boolean).filter((step, at, all) => step !== all[at - 1]).length;
};

test('A* finds the cheapest path, or says that there is none', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 9 }),
      fc.constantFrom(2, 9, 256),
      (seed, columns, dearest) => {
        const random = bitsFrom(seed);
        const costs = new Uint8Array(columns * 9).map(() => random() % dearest || random() % 2);
        const [start, goal] = [random() % costs.length, random() % costs.length];
        const adjacent = (a: number, b: number) =>
          Math.abs(a - b) === columns || (Math.abs(a - b) === 1 && Math.max(a, b) % columns > 0);

        const cheapest = Array.from(costs, (_, cell) => (cell === start ? 0 : Infinity));
        for (let round = 0; round < costs.length; round++) {
          costs.forEach((cost, cell) => {
            for (const near of [cell - 1, cell + 1, cell - columns, cell + columns]) {
              if (cost !== IMPASSABLE && adjacent(cell, near) && cheapest[near] + cost < cheapest[cell])
                cheapest[cell] = cheapest[near] + cost;
            }
          });
        }

        const path = findPath(createPathfinder(costs.length), costs, columns, start, goal).reverse();
        const total = path.slice(1).reduce((sum, cell) => sum + costs[cell], path.length ? 0 : Infinity);
        expect(total).toBe(cheapest[goal]);
        expect(path.every((cell, at) => (at === 0 ? cell === start : adjacent(cell, path[at - 1])))).toBe(
          true,
        );
      },
    ),
    runs(100),
  );
});

describe('each control does what it says', () => {
  const plain = { roughness: 0, islands: 0 };

  test('bendiness', () => {
    const [none, some, most] = [0, 0.4, 1].map(
      (bendiness) => measureShape(drawn({ ...plain, bendiness }), 32).bendiness,
    );
    expect(none).toBe(0);
    expect(some).toBeGreaterThan(0.1);
    expect(most).toBeGreaterThan(some + 0.05);
  });

  test('width, to within a cell of rounding, between the throats', () => {
    const widths = rowsOf({ ...plain, width: [8, 18] })
      .filter((_, row) => row % 128 > 20 && row % 128 < 108)
      .map((row) => runsOf(row).map(({ from, to }) => to - from)[0]);
    expect(Math.abs(Math.min(...widths) - 8)).toBeLessThanOrEqual(1);
    expect(Math.abs(Math.max(...widths) - 18)).toBeLessThanOrEqual(1);
  });

  test('roughness', () => {
    const [smooth, rough] = [0, 1].map((roughness) =>
      turnsIn(rowsOf({ islands: 0, bendiness: 0.2, roughness })),
    );
    expect(rough).toBeGreaterThan(1.5 * smooth);
  });

  test('fillet radius', () => {
    const [sharp, round] = [0, 6].map((fillet) => turnsIn(rowsOf({ ...plain, patch: 12, fillet })));
    expect(round).toBeLessThan(sharp);
  });

  test('islands', () => {
    const split = (islands: number) => rowsOf({ islands }).filter((row) => runsOf(row).length > 1).length;
    expect(split(0)).toBe(0);
    expect(split(1)).toBeGreaterThan(200);
  });

  test('mirror', () => {
    const rows = rowsOf({ mirror: true, islands: 1, roughness: 1 });
    expect(rows).toEqual(rows.map((row) => [...row].reverse().join('')));
    expect(rows.some((row) => runsOf(row).length > 1)).toBe(true);
  });
});

test('banks have no one-cell spikes or nicks, however rough', () => {
  const samples = [0, 1, 3].map((fillet) => rowsOf({ roughness: 1, bendiness: 1, islands: 1, fillet }));
  for (const rows of samples) {
    const columns = Array.from(rows[0], (_, column) => rows.map((row) => row[column]).join(''));
    expect([...rows, ...columns].filter((line) => /#~#|~#~/.test(line))).toEqual([]);
  }
});

test('islands taper at both ends, and both of their channels can be flown', () => {
  const river = createRiver(builtIn('river'), 11, false);
  let islands = 0;
  for (const { grid } of river.sectionsIn({ from: 0, to: 30 * 128 })) {
    const rows = grid.map(rowToText).map(runsOf);
    const widths = rows.map(([left, right]) => (right ? right.from - left.to : 0));
    if (!widths.some(Boolean)) continue;
    islands++;
    const tips = widths.filter((width, row) => width > 0 && !(widths[row - 1] && widths[row + 1]));
    expect(Math.max(...tips)).toBeLessThanOrEqual(3);

    for (const side of [0, 1]) {
      const oneWay = copyGrid(grid);
      rows.forEach((both, row) => both[1] && oneWay[row].fill(LAND, both[side].from, both[side].to));
      expect(isPassable(river.plan.frame, oneWay)).toBe(true);
    }
  }
  expect(islands).toBeGreaterThan(5);
});

test('the stages lead from a connected path to the section as drawn', () => {
  const river = createRiver(only({ generator: 'path', islands: 1 }), 2);
  const { cost, path, widened, filleted, islands } = stagesOf(river, 3)!;
  expect([Math.min(...cost), Math.max(...cost)]).toEqual([0, 255]);
  expect(textOf(path, 32).every((row) => row.includes('~'))).toBe(true);
  expect(brokenPromise(textOf(widened, 32), 3)).toBeUndefined();
  expect(filleted).not.toEqual(widened);
  expect(islands).not.toEqual(filleted);
  expect(islands.every((cell, at) => cell >= filleted[at])).toBe(true);
  expect(islands).toEqual(joinRows(river.section(3).drawn));
  expect(stagesOf(createRiver(builtIn('river-lfsr'), 2), 0)).toBeUndefined();
});
