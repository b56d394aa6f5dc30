import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { presetJsonSchema } from '#shared/terrains/jsonSchema';
import { readPreset } from '#shared/terrains/preset';

const pages = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(page, 'utf8');
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .trim()
    .replaceAll(' ', '-');

test.each(pages)('%s has no broken link, and its presets are sound', (page) => {
  const prose = textOf(page).replace(/```[^]*?```/g, '');
  for (const [link, file, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
    const target = file ? join(dirname(page), file) : page;
    expect(existsSync(target), link).toBe(true);
    if (anchor)
      expect(
        textOf(target)
          .match(/^#+ .*/gm)
          .map(anchorOf),
        link,
      ).toContain(anchor);
  }
  for (const [, json] of textOf(page).matchAll(/```jsonc?\n([^]*?)```/g)) {
    if (/"kind": "(cave|river)"/.test(json)) expect(readPreset(json).problems).toEqual([]);
  }
});

test('the manual names every key of the format', () => {
  const keys = new Set<string>();
  JSON.stringify(presetJsonSchema(), (key, value) => {
    if (key === 'properties') for (const name of Object.keys(value)) keys.add(name);
    return value;
  });
  const manual = pages.map(textOf).join();
  expect(
    [...keys].filter((key) => !new RegExp(`[\`".]${key.replace('$', '\\$')}[\`".]`).test(manual)),
  ).toEqual([]);
});
