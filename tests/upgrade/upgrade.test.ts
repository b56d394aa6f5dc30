import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { pasteItems } from '#shared/compose/clip';
import { namesOf } from '#shared/core/names';
import { readPreset } from '#shared/terrains/preset';
import { describeProblem } from '#shared/preset/problems';
import { upgrade } from '#shared/preset/upgrade';
import { RIVER_STARTER } from '#shared/terrains/river/starter';
import { fixture } from './observe';

const OLD = `{
  "version": 1, "kind": "cave",
  "chunks": { "tube": { "params": { "top": 20, "gap": 8e1 }, "roof": "top", "floor": "top + gap" } },
  "biomes": {
    // Gentle.
    "hills": { // at first
      "chunks": [{ "shape": "tube()" }]
    }, // and later
    // Seventh.
    "7" /* lucky */: { "weight": 2, "chunks": [{ "shape": "tube(30)" }] }
  }
}`;

describe('upgrading a text', () => {
  test("keeps its comments and layout, and JavaScript's order of keys", () => {
    expect(upgrade(OLD)).toBe(`{
  "version": 2, "kind": "cave",
  "chunks": { "tube": { "params": [{ "name": "top", "default": 20 }, { "name": "gap", "default": 8e1 }], "roof": "top", "floor": "top + gap" } },
  "biomes": [
    // Seventh.
    /* lucky */ { "name": "7", "weight": 2, "chunks": [{ "shape": "tube(30)" }] },
    // Gentle.
    { // at first
      "name": "hills",
      "chunks": [{ "shape": "tube()" }]
    } // and later
  ]
}`);
    expect(upgrade(OLD.replaceAll('\n', '\r\n'))).toBe(upgrade(OLD).replaceAll('\n', '\r\n'));
  });

  test('changes only the version of a file that has neither list', () => {
    for (const name of ['rules.json', 'cave.terrain.json', 'cave.runs.json']) {
      expect(upgrade(fixture(name))).toBe(fixture(name).replace(/("version": ?)1/, '$12'));
    }
  });

  test('leaves alone what is upgraded already, broken, or version 1 only on the inside', () => {
    const broken = OLD.replace('"cave",', '"cave"');
    for (const text of [upgrade(OLD), broken, '{ "a": { "version": 1 }, "b": "version" }', '']) {
      expect(upgrade(text)).toBe(text);
    }
  });

  test('gives the same values and every comment, however the text is laid out', () => {
    const gap = fc.constantFrom('', ' ', '\n  ', ' // c: }\n', '/* c, // : */', '\r\n// c\r\n ');
    const name = fc.constantFrom('a', 'b "}', '0', '12', '3', '03', '-1', '4294967295', 'name', '');
    const names = fc.uniqueArray(name, { maxLength: 4 });
    const property = fc.property(names, fc.boolean(), fc.infiniteStream(gap), (keys, trailing, gaps) => {
      const next = () => gaps.next().value;
      const object = (entries) => {
        const members = entries.map(([key, value]) => [JSON.stringify(key), ':', value, ''].join(next()));
        const end = trailing && members.length > 0 ? `,${next()}` : '';
        return `{${next()}${members.join(`,${next()}`)}${end}}`;
      };
      const text = object([
        ['biomes', object(keys.map((key, at) => [key, object(at % 2 ? [] : [['weight', at]])]))],
        ['chunks', object([['a', object([['params', object(keys.map((key, at) => [key, at]))]])]])],
        ['version', 1],
      ]);
      const { biomes, chunks } = parse(text);
      const errors = [];
      expect(parse(upgrade(text), errors, { allowTrailingComma: true })).toEqual({
        version: 2,
        biomes: Object.keys(biomes).map((key) => ({ name: key, ...biomes[key] })),
        chunks: {
          a: { params: Object.entries(chunks.a.params).map(([key, at]) => ({ name: key, default: at })) },
        },
      });
      expect(errors).toEqual([]);
      expect(upgrade(text).split(' c').length).toBe(text.split(' c').length);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test.each([
  ['"weight": 2', '"wieght": 2', '10:24: Unknown key "wieght"'],
  ['"weight": 2', '"weight": -2', '10:34: Weight must be'],
  ['tube(30)', 'tube(3 0)', '10:67: '],
  ['"tube()"', '"tub()"', '7:30: Unknown chunk or function "tub"'],
  ['"gap": 8e1', '"gap": "80"', '3:55: Expected a number'],
  ['"gap": 8e1', '"gap": 80, "p": 1', '3:59: A parameter cannot be named "p"'],
  ['"floor": "top + gap"', '"floor": "top + gp"', '3:93: Unknown name "gp"'],
  ['"chunks": [{ "shape": "tube()" }]', '', '6:14: "chunks" is missing'],
  ['// Seventh.', '"odd": 5,', '9:12: Expected an object'],
])('a fault in a version 1 file is placed in that file: %s as %s', (sound, faulty, problem) => {
  expect(describeProblem('f', readPreset(OLD.replace(sound, faulty)).problems[0])).toContain(`f:${problem}`);
});

test('a biome that was copied in version 1 can be pasted', () => {
  const clip = '{ "version": 1, "kind": "river", "biomes": { "meander": { "generator": "lfsr" } } }';
  const { text } = pasteItems(RIVER_STARTER, readPreset(RIVER_STARTER).value!, clip);
  expect(namesOf(readPreset(text).value!.biomes)).toEqual(['meander', 'meander2']);
});
