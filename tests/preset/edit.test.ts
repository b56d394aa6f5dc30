import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { insertItem, moveMember, renameMember, setValue, setValues } from '#shared/preset/edit';

const text = `{
  // The top.
  "speeds": [1, 2], // slow
  "biomes": {
    // First.
    "a": { "weight": 1.50 }, // gentle
    "b": { /* none */ }
  },
  "list": [
    1, // one
    2 // two
  ]
}
`;

const read = (source) => {
  const errors = [];
  const value = parse(source, errors, { allowTrailingComma: true });
  expect(errors, source).toEqual([]);
  return value;
};

describe('editing a JSON text', () => {
  test('changes only the characters of the value', () => {
    expect(setValue(text, ['speeds', 1], 3)).toBe(text.replace('[1, 2]', '[1, 3]'));
    expect(setValue(text, [], read(text))).toBe(text);
  });

  test('adds a member in the manner of its neighbours', () => {
    expect(setValue(text, ['craft', 'width'], 5)).toBe(
      text.replace('  ]\n}', '  ],\n  "craft": { "width": 5 }\n}'),
    );
    expect(insertItem(text, ['list'], 2, 3)).toContain('    2, // two\n    3\n  ]');
    expect(insertItem(text, ['list'], 0, 0)).toContain('[\n    0,\n    1, // one');
    expect(insertItem(text, ['speeds'], 2, 3)).toContain('[1, 2, 3], // slow');
  });

  test('keeps the comments around a removed member', () => {
    expect(setValue(text, ['biomes', 'a'], undefined)).toContain('// First.\n    // gentle\n    "b"');
    expect(setValue(text, ['nothing', 'here'], undefined)).toBe(text);
  });

  test('moves and renames members with their comments', () => {
    expect(moveMember(text, ['list'], 0, 1)).toContain('    2, // two\n    1 // one\n  ]');
    expect(moveMember(text, ['speeds'], 0, 1)).toContain('[2, 1]');
    expect(renameMember(text, ['biomes', 'a'], 'a "new" one')).toBe(text.replace('"a"', '"a \\"new\\" one"'));
  });

  test('keeps CRLF and trailing commas', () => {
    expect(setValue('{\r\n\t"a": 1,\r\n}', ['b'], 2)).toBe('{\r\n\t"a": 1,\r\n\t"b": 2,\r\n}');
  });

  test('treats names such as "constructor" as any other', () => {
    expect(read(setValues('{}', [[['constructor', 'x'], 1]]))).toEqual({ constructor: { x: 1 } });
  });

  test('gives the value asked for and keeps every comment, however the text is laid out', () => {
    const gap = fc.constantFrom('', ' ', '\n  ', ' // c\n', '/* c, // */', '\n// c\n ');
    const items = fc.array(fc.oneof(fc.nat(3), fc.constant('//,')), { maxLength: 5 });
    const property = fc.property(items, items, fc.infiniteStream(gap), (before, after, gaps) => {
      const next = () => gaps.next().value;
      const source = `[${next()}${before.map((item) => JSON.stringify(item) + next()).join(`,${next()}`)}]`;
      const comments = (edited) => edited.split(' c').length;
      const edited = setValue(source, [], after);
      expect(read(edited)).toEqual(after);
      expect(comments(edited)).toBe(comments(source));
      if (before.length < 2) return;
      const moved = moveMember(source, [], 0, before.length - 1);
      expect(read(moved)).toEqual([...before.slice(1), before[0]]);
      expect(comments(moved)).toBe(comments(source));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
