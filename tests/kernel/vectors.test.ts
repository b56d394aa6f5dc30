import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as fixed from '#shared/kernel/fixed';
import { toFixed } from '#shared/terrains/cave/expression/code';
import * as random from '#shared/kernel/random';

test("the porting page's test vectors are what the code gives", () => {
  const vectors = [
    ...readFileSync('docs/porting.md', 'utf8').matchAll(/^\| `(\w+)\(([-\d., ]+)\)` +\| (-?\d+) /gm),
  ];
  expect(vectors).toHaveLength(12);
  for (const [, name, args, result] of vectors) {
    expect({ ...fixed, ...random, toFixed }[name](...args.split(',').map(Number))).toBe(Number(result));
  }
});
