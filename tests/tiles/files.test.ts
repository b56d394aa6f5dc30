import { describe, expect, test } from 'vitest';
import { printRules, readRules } from '#shared/formats/rulesFile';
import { MOST_VARIANTS, type Rule } from '#shared/tiles/rule';
import { MOST_MAP_CELLS, readTextMap } from '#shared/tiles/textMap';
import { MOST_RULES } from '#shared/tiles/schema';
import { MOST_LAYERS, MOST_TRIES } from '#shared/tiles/stacking';
import { runCli, tempFolder } from '../e2e/cli';
import { rule, X } from './helpers';

const ANY = '??? ??? ???';

test('a saved rule set reads back the same', () => {
  const set = {
    tileset: { image: 'rivière.png', tileSize: 8, margin: 1, spacing: 2, columns: 5 },
    outside: 'land' as const,
    rules: [rule('?~? ### ???', [5, { id: 6, weight: 0.005 }], { flipY: true, chance: 0.125 })],
  };
  expect(readRules(printRules(set)).value).toMatchObject(set);
});

test.each<[string, Rule[], string]>([
  ['a short pattern', [rule('?? ### ???', 1)], 'three rows of three'],
  ['a stray square', [rule('?.? ### ???', 1)], '"#" land'],
  ['no tiles', [rule(ANY, [])], 'at least one tile'],
  ['a negative id', [rule(ANY, -1)], 'from 0 to 999999'],
  ['no weight', [rule(ANY, [{ id: 1, weight: 0 }])], 'needs a weight'],
  ['a misspelt key', [rule(ANY, [{ id: 1, wieght: 2 } as never])], '"weight"'],
  ['a chance in percent', [rule(ANY, 1, { chance: 50 })], 'from 0 to 1'],
  ['too many rules', Array(MOST_RULES + 1).fill(rule(ANY, 1)), `at most ${MOST_RULES} rules`],
  ['too many variants', [rule(ANY, Array(MOST_VARIANTS + 1).fill(1))], `at most ${MOST_VARIANTS} tiles`],
  [
    'too deep a stack',
    Array(MOST_LAYERS + 1).fill(rule(ANY, 1, { through: true })),
    `at most ${MOST_LAYERS} tiles`,
  ],
  [
    'too many chances',
    Array(MOST_TRIES + 1).fill(rule(ANY, 1, { chance: 0.1 })),
    `At most ${MOST_TRIES} rules`,
  ],
])('%s is refused with its cause', (_, rules, cause) => {
  const { value, problems } = readRules(printRules({ rules }));
  expect(value).toBeUndefined();
  expect(problems[0].message).toContain(cause);
});

describe('text maps', () => {
  test('line endings, indents and blank lines around the map make no difference', () => {
    expect(readTextMap('m', '\r\n  #~ \r\n  ~~\r\n\r\n')).toEqual({
      columns: 2,
      cells: Uint8Array.of(1, 0, 0, 0),
    });
  });

  test.each([
    ['##\n#.', 'm:2:2: "." is neither'],
    ['\n##\n###', 'm:3:1: This row has 3 cells, but the first has 2.'],
    ['##\n\n##', 'm:2:1: This row has 0 cells'],
    [' \n', 'The map is empty'],
  ])('%j is refused', (text, message) => expect(() => readTextMap('m', text)).toThrow(message));

  test('a map past the limit is refused', () => {
    expect(() => readTextMap('m', '#'.repeat(MOST_MAP_CELLS + 1))).toThrow(`at most ${MOST_MAP_CELLS} cells`);
  });
});

test('thalweg tile needs no image, and reports what has no rule', async () => {
  const rules = [rule('??? ~#? ???', 5, { flipX: true, through: true }), rule('??? ?#? ???', 0)];
  const tileset = { image: 'nowhere.png', tileSize: 16, margin: 0, spacing: 0 };
  const cwd = tempFolder({
    'rules.json': printRules({ tileset, rules }),
    'map.txt': '##~\n',
    'bad.txt': '#x\n',
  });
  const [json, table, bad] = await Promise.all(
    [['map.txt', '--json'], ['map.txt'], ['bad.txt']].map((rest) =>
      runCli(['tile', 'rules.json', ...rest], { cwd }),
    ),
  );
  expect(JSON.parse(json.stdout)).toEqual({ tiles: [[[0], [0, 5 + X], []]], unmatched: 1 });
  expect(table).toMatchObject({
    status: 0,
    stdout: '0 0+5x .\n',
    stderr: '1 cell has no rule: row 1, column 3.\n',
  });
  expect(bad).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('bad.txt:1:2') });
});
