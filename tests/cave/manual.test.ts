// The vectors on the porting page were worked out by a separate program that follows the page.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILTINS, signatureOf } from '#shared/terrains/cave/expression/builtins';
import { sampleShape } from '#shared/terrains/cave/sample';
import type { CavePreset } from '#shared/terrains/cave/schema';
import { generateCave } from '#shared/terrains/cave/generate';
import { readPreset } from '#shared/terrains/preset';

const page = (name: string) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const presetIn = (text: string) => readPreset(/```json\r?\n([^]*?)```/.exec(text)![1]);
const porting = page('porting-cave');
const rows = porting
  .slice(porting.indexOf('## Test vectors'))
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .map((cell) => cell.trim())
      .slice(1, -1),
  );

test('the reference lists every function, and its example is a sound preset', () => {
  const reference = page('expressions');
  for (const [name, builtin] of Object.entries(BUILTINS))
    expect(reference).toContain(`\`${signatureOf(name, builtin)}\``);
  expect(presetIn(reference).problems).toEqual([]);
});

test('the vectors for expressions', () => {
  const vectors = rows.filter(([first]) => first?.startsWith('`'));
  expect(vectors).toHaveLength(7);
  for (const [quoted, ...values] of vectors) {
    const chunk = { params: [], roof: quoted.slice(1, -1), floor: '0', rocks: [] };
    const { roof } = sampleShape({ chunk }, 'chunk()', { seed: 7, speed: 1.5, distance: 3 });
    expect([roof[0], roof[37], roof[127]], quoted).toEqual(
      values.map((value) => Math.fround(Number(value) / 65536)),
    );
  }
});

test('the vector for a whole cave', () => {
  const request = { seed: 7, speed: 2, length: 1024, raw: true };
  const { roof, floor } = generateCave(presetIn(porting).value as CavePreset, request);
  const sums = [roof, floor].map((wall) => String(wall.reduce((a, b) => a + b)));
  expect(rows).toContainEqual(['As drawn', ...sums]);
});
