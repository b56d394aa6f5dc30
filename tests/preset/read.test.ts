import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPreset } from '#shared/terrains/preset';
import { describeProblem } from '#shared/preset/problems';

const cave = (fields = '') => `{
  "version": 2, "kind": "cave",
  "chunks": { "tube": { "roof": "20", "floor": "100" } },
  "biomes": [{ "name": "only", "chunks": [{ "shape": "tube()" }] }]${fields && `,\n  ${fields}`}
}`;

const firstProblem = (text) => describeProblem('f', readPreset(text).problems[0]);

describe('reading a preset', () => {
  test('fills in the defaults', () => {
    expect(readPreset(cave()).value).toMatchObject({
      height: 128,
      blend: 16,
      view: 128,
      speeds: [1, 1.5, 2, 3],
      craft: { width: 9, height: 7, gravity: 0.1, lift: 0.2, maxFall: 2, maxRise: 1.5 },
      guarantee: { repair: true, margin: 2, hold: 6 },
      biomes: [{ name: 'only', weight: 1, length: [1, 1] }],
    });
    const river = '{ "version": 2, "kind": "river", "biomes": [{ "name": "a", "generator": "path" }] }';
    expect(readPreset(river).value).toMatchObject({
      columns: 32,
      cell: 8,
      lane: 3,
      view: 256,
      speeds: [0.5, 1, 2],
      craft: { width: 7, height: 13, steer: 1 },
    });
  });

  test('accepts comments, trailing commas, CRLF and $schema', () => {
    const { value } = readPreset(cave('/* a */ "$schema": "x", // b\n').replaceAll('\n', '\r\n'));
    expect(value).toEqual({ ...readPreset(cave()).value, $schema: 'x' });
  });

  test('takes weights and shares between hundredths, but no weight that would count as 0', () => {
    const river = (a) =>
      JSON.stringify({ version: 2, kind: 'river', biomes: [{ name: 'a', generator: 'path', ...a }] });
    expect(readPreset(river({ weight: 0.333, islands: 0.125 })).problems).toEqual([]);
    expect(firstProblem(river({ weight: 0.004 }))).toMatch(/must be 0 or at least 0.01/);
  });

  test('accepts every hundredth', () => {
    for (let gravity = 1; gravity <= 100; gravity++) {
      const { value, problems } = readPreset(cave(`"craft": { "gravity": ${(gravity / 100).toFixed(2)} }`));
      expect(value?.craft, problems[0]?.message).toMatchObject({ gravity: gravity / 100 });
    }
  });

  test.each([
    ['"hieght": 100', 'f:5:3: Unknown key "hieght". Did you mean "height"?'],
    ['"craft": { "gravty": 1 }', 'f:5:14: Unknown key "gravty". Did you mean "gravity"?'],
    ['"craft": { "MAXFALL": 1 }', 'f:5:14: Unknown key "MAXFALL". Did you mean "maxFall"?'],
    [
      '"guarantee": { "remarks": 1 }',
      'f:5:18: Unknown key "remarks". The nearest is "repair", out of: repair, margin, hold.',
    ],
    ['"gua": {}', 'f:5:3: Unknown key "gua". Did you mean "guarantee"?'],
    ['"speeds": [0.2]', 'f:5:14: Speed must be a number from 0.25 to 128.'],
    ['"speeds": [2, 1]', 'f:5:13: List each speed once, slowest first.'],
    ['"seed": 4294967296', 'f:5:11: Seed must be a whole number from 0 to 4294967295.'],
    ['"seed": "7"', 'f:5:11: Seed must be a whole number from 0 to 4294967295.'],
    ['"craft": { "width": 2 }, "speeds": [3]', "f:5:39: Speed 3 is more than the craft's length of 2."],
    ['"blend": 1, "blend": 2', 'f:5:15: "blend" is given twice. Remove or rename one.'],
    ['"blend": 1 "view": 64', 'f:5:14: Expected a comma before this.'],
    ['“blend”: 1', 'f:5:3: This is not JSON. Keys and text need straight double quotes.'],
    [`"name": ${'['.repeat(1e5)}`, 'f:5:42: Brackets can be nested at most 32 deep.'],
  ])('gives the place and cause of fault %#', (fields, message) => {
    expect(firstProblem(cave(fields))).toBe(message);
  });

  test('names what is missing, empty or too new', () => {
    expect(firstProblem('{ "version": 2, "kind": "cave" }')).toBe('f:1:1: "biomes" is missing.');
    expect(firstProblem('{ "version": 2, "kind": "sea" }')).toMatch(/^f:1:25: .*"cave" or "river"/);
    expect(firstProblem(' \n')).toMatch(/empty/);
    expect(firstProblem('{ "version": 3, "kind": "sky" }')).toMatch(/^f:1:14: .*newer Thalweg/);
  });

  test('refuses a flood of faults with a cause', () => {
    const keys = Array.from({ length: 10_001 }, (_, index) => `"k${index}": 0`);
    expect(firstProblem(cave(`"game": { ${keys} }`))).toMatch(/at most 10000 keys/);
    const biomes = keys.slice(0, 200).map((name) => ({ name, chunks: Array(1000).fill(0) }));
    expect(firstProblem(JSON.stringify({ version: 2, kind: 'cave', biomes }))).toMatch(/too many faults/);
  });

  test('names the speed or distance that has no biome, and keeps a draft for the controls', () => {
    const slow = cave().replace('"only",', '"only", "speeds": [1, 2],');
    expect(firstProblem(slow)).toBe('f:4:3: No biome can be picked at speed 3.');
    expect(readPreset(slow)).toMatchObject({ value: undefined, draft: { kind: 'cave' } });
    expect(firstProblem(cave().replace('"only",', '"only", "distance": [0, 9],'))).toMatch(/distance 10/);
  });

  test.each(['cave', 'river'])('answers any damage to %s with a preset or a placed problem', (name) => {
    const text = readFileSync(`presets/${name}.json`, 'utf8');
    const scrap = fc.constantFrom(
      '',
      '"',
      '{',
      '}',
      '[',
      ']',
      ',',
      ':',
      '\\',
      '/*',
      '-',
      '0',
      '9',
      '1e999',
      'null',
      '(',
      '%',
    );
    const cut = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), scrap);
    const property = fc.property(fc.array(cut, { minLength: 1, maxLength: 2 }), (cuts) => {
      const damaged = cuts.reduce(
        (all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length),
        text,
      );
      const { value, problems } = readPreset(damaged);
      expect(value === undefined).toBe(problems.some((problem) => !problem.warning));
      for (const { offset, message } of problems) {
        expect(offset).toBeLessThanOrEqual(damaged.length);
        expect(message).toMatch(/\w+ \w+/);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
});
