import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { RuleTable } from '#shared/tiles/compile';
import { anyMap, anySureRule, anyTable, D, middle, rule, SEEDED, tile, X, Y } from './helpers';

const FIELD = Array<string>(200).fill('#'.repeat(200));
const ANY = '??? ??? ???';

/** The rules as the manual words them, one cell and one square at a time. */
function tilePlainly({ rules, outside }: RuleTable, rows: string[], x: number, y: number) {
  const tiles: number[] = [];
  for (const { when, flipX, flipY, through, ...own } of rules) {
    const beyond = own.outside ?? outside;
    const at = (column: number, row: number) => {
      const nearest = rows[Math.max(0, Math.min(rows.length - 1, row))];
      const extend = nearest[Math.max(0, Math.min(nearest.length - 1, column))];
      return rows[row]?.[column] ?? { extend, land: '#', water: '~', none: '' }[beyond!];
    };
    const flips = [0, X, Y, X + Y].filter((flip) => (flipX || !(flip & X)) && (flipY || !(flip & Y)));
    const matching = flips.filter((flip) =>
      when.every((line, row) =>
        [...line].every(
          (square, column) =>
            square === '?' ||
            square === at(x + (column - 1) * (flip & X ? -1 : 1), y + (row - 1) * (flip & Y ? -1 : 1)),
        ),
      ),
    );
    tiles.unshift(...matching.slice(0, through ? 4 : 1).map((flip) => flip + (own.tiles[0] as number)));
    if (matching.length > 0 && !through) break;
  }
  return tiles;
}

test('the lookup agrees with trying every rule on every cell', () => {
  fc.assert(
    fc.property(anyTable(anySureRule), anyMap, (table, rows) => {
      const plain = rows.map((row, y) => Array.from(row, (_, x) => tilePlainly(table, rows, x, y)));
      expect(tile(table, rows)).toEqual(plain);
    }),
    { ...SEEDED, numRuns: 200 },
  );
});

test('a cell that no rule matches gets no tile, however near a rule comes', () => {
  expect(middle([rule('### ### ##~', 1)], '### ### ###')).toEqual([]);
});

test('see-through flips stack in the order none, X, Y, XY, over what later rules add', () => {
  const rules = [
    rule('~?? ?#? ???', 5, { flipX: true, flipY: true, through: true }),
    rule(ANY, 0),
    rule(ANY, 9),
  ];
  expect(middle(rules, '~#~ ### ~#~')).toEqual([0, 5, 5 + X, 5 + Y, 5 + X + Y]);
});

test('a stacking rule adds every flip, and stops', () => {
  const rules = [rule('??? ~#? ???', 5, { flipX: true, stack: true }), rule(ANY, 0)];
  expect(middle(rules, '### ~#~ ###')).toEqual([5, 5 + X]);
});

test.each([
  ['#~# ### ###', 0],
  ['### ##~ ###', D + X],
  ['### ### #~#', X + Y],
  ['### ~## ###', D + Y],
])("rotate turns a top edge to suit %s, in Tiled's flags", (around, flips) => {
  expect(middle([rule('?~? ?#? ???', 3, { rotate: true })], around)).toEqual([3 + flips]);
});

test('rotate alone never mirrors', () => {
  expect(middle([rule('~~# ### ###', 3, { rotate: true })], '#~~ ### ###')).toEqual([]);
  expect(middle([rule('~~# ### ###', 3, { rotate: true, flipY: true })], '#~~ ### ###')).toEqual([3 + X]);
});

describe('variants and chance', () => {
  const share = (cells: number[][][], id: number) =>
    cells.flat().filter((tiles) => tiles.includes(id)).length / 40_000;

  test('variants come up by weight', () => {
    const cells = tile({ rules: [rule(ANY, [5, { id: 6, weight: 0.25 }, { id: 7, weight: 0 }])] }, FIELD);
    expect(share(cells, 6)).toBeCloseTo(0.2, 1.7);
    expect(share(cells, 7)).toBe(0);
  });

  test('each chance is thrown afresh', () => {
    const cells = tile({ rules: [rule(ANY, 1, { chance: 0.5 }), rule(ANY, 2, { chance: 0.5 })] }, FIELD);
    expect(share(cells, 1)).toBeCloseTo(0.5, 1.5);
    expect(share(cells, 2)).toBeCloseTo(0.25, 1.5);
  });

  test('they depend on the seed and the cell, not on the size of the map or on other rules', () => {
    const ground = rule(ANY, [1, 2, 3]);
    const whole = tile({ rules: [ground] }, FIELD, 7);
    const decorated = [rule('??? ?~? ???', 9), rule(ANY, 8, { through: true, chance: 0.5 }), ground];
    const corner = tile({ rules: decorated }, ['####', '####'], 7);
    expect(corner.map((row) => row.map(([bottom]) => [bottom]))).toEqual(
      whole.slice(0, 2).map((row) => row.slice(0, 4)),
    );
    expect(tile({ rules: [ground] }, FIELD, 8)).not.toEqual(whole);
  });
});
