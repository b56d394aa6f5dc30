import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILTINS } from '#shared/terrains/cave/expression/builtins';
import { generateCave } from '#shared/terrains/cave/generate';
import type { CavePreset } from '#shared/terrains/cave/schema';
import { readPreset } from '#shared/terrains/preset';
import { caveText } from '../caves';
import { anyExpression } from './anyExpression';

const WORDS = [
  ...Object.keys(BUILTINS),
  ...'tunnel wave block p speed constructor __proto__ 0 1.5 1e999 é 😀 \\ " \0'.split(' '),
];

function expectSaneTerrain(preset: CavePreset) {
  const { roof, floor, rocks } = generateCave(preset, { seed: 1, speed: 1, length: 384, raw: true });
  const rows = [...roof, ...floor, ...rocks.flatMap(({ y, height }) => [y, y + height])];
  expect(rows.filter((row) => !Number.isInteger(row) || row < 0 || row > 128)).toEqual([]);
}

test('any jumble is either a cave or a problem inside its text', () => {
  const word = fc.oneof(
    fc.constantFrom(...WORDS),
    fc.constantFrom(...'(()),,+-*/% '),
    fc.string({ maxLength: 2 }),
  );
  const property = fc.property(fc.array(word, { maxLength: 12 }), (words) => {
    const text = caveText(`tunnel() + ${words.join('')}`);
    const { value, problems } = readPreset(text);
    if (value) return expectSaneTerrain(value as CavePreset);
    expect(problems[0].path).toEqual(['biomes', 'only', 'chunks', 0, 'shape']);
    expect(problems[0].offset).toBeGreaterThan(text.indexOf('"shape"'));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any well-formed expression gives whole rows on the screen', () => {
  const property = fc.property(anyExpression, anyExpression, (a, b) => {
    const { value } = readPreset(caveText(`(tunnel(${a}) + block(${b}, ${a}, ${b}, ${a})) % (${b})`));
    expectSaneTerrain(value as CavePreset);
  });
  fc.assert(property, { seed: 1, numRuns: 80 });
});
