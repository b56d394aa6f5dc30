import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { deleteMember, duplicateMember, excerptsIn, insertExcerpts } from '#shared/preset/excerpts';

const HILLS = `    // Gentle.
    {
      "name": "hills", // for now
      /* Two lines
         of comment. */
      "weight": 1.50
    }, // the first
`;
const TEXT = `{
  "biomes": [
    // Slow ones first.

${HILLS}    // Sharp.
    { "name": "fangs" }
  ]
}`;

test('a duplicate is written as its original is', () => {
  const twice = TEXT.replace(HILLS, HILLS + HILLS.replace('hills', 'dales'));
  expect(duplicateMember(TEXT, ['biomes', 'hills'], 'dales')).toBe(twice);
  const crlf = (text: string) => text.replaceAll('\n', '\r\n');
  expect(duplicateMember(crlf(TEXT), ['biomes', 'hills'], 'dales')).toBe(crlf(twice));
});

test('a deleted member takes its comments, but not one that a blank line sets apart', () => {
  expect(deleteMember(TEXT, ['biomes', 'hills'])).toBe(TEXT.replace(HILLS, ''));
  expect(deleteMember(TEXT, ['biomes', 'fangs'])).toBe(TEXT.replace(/,( \/\/ the first)\n.*\n.*/, '$1'));
});

test('an excerpt takes the indentation of its new place', () => {
  const [hills] = excerptsIn(TEXT, ['biomes']);
  expect(insertExcerpts('[]', [], [hills])).toBe(`[\n${HILLS.replace(/^ {2}/gm, '').replace('},', '}')}]`);
});

test('any layout gives the right value, and no comment of another member is lost', () => {
  const gap = fc.constantFrom('', ' ', '\n  ', '\n\n', ' // c\n', '/* c,\n\n // */', '\r\n// c\r\n\r\n ');
  const property = fc.property(fc.nat(2), fc.infiniteStream(gap), (chosen, gaps) => {
    const next = () => gaps.next().value;
    const members = ['a', 'b', 'c'].map((key) =>
      [`"${key}"`, ':', `[/* in ${key} */`, '1]', ''].join(next()),
    );
    const text = `{${next()}${members.join(`,${next()}`)}}`;
    const key = 'abc'[chosen];
    const read = (edited: string) => {
      const errors = [];
      const keys = Object.keys(parse(edited, errors)).join('');
      return [errors, keys, edited.match(/(?<=in )\w/g)!.join('')];
    };
    expect(read(duplicateMember(text, [key], 'z'))).toEqual([
      [],
      'abc'.replace(key, `${key}z`),
      'abc'.replace(key, key + key),
    ]);
    expect(read(deleteMember(text, [key]))).toEqual([[], 'abc'.replace(key, ''), 'abc'.replace(key, '')]);
    expect(read(insertExcerpts('{ /* in x */ }', [], excerptsIn(text, [])))[1]).toBe('abc');
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
