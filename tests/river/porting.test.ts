import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hash } from '#shared/core/random';
import { createRiver } from '#shared/terrains/river/river';
import { only } from './support';

test("the manual's test vectors are what the generators make", () => {
  const page = readFileSync(new URL('../../docs/porting-river.md', import.meta.url), 'utf8');
  const vectors = [...page.matchAll(/^\| `(\{.*\})` +\| (\d+) +\| (\d+) +\| (\d+) +\|/gm)];
  expect(vectors).toHaveLength(5);
  for (const [, biome, index, ...sums] of vectors) {
    const { drawn, cells } = createRiver(only(JSON.parse(biome)), 7).section(Number(index));
    expect([drawn, cells].map((grid) => grid.reduce((sum, cell) => hash(sum, cell), 0))).toEqual(
      sums.map(Number),
    );
  }
});
