import { describe, expect, test } from 'vitest';
import { readPreset } from '#shared/terrains/preset';
import { caveText, CHUNKS } from './caves';

function problemsOf(text: string) {
  return readPreset(text).problems.map(({ offset, length, message, warning }) => ({
    at: text.slice(offset, offset + length),
    message,
    warning: warning ?? false,
  }));
}

const withChunk = (chunk: object, shape = 'extra()') =>
  caveText(shape, { chunks: { ...CHUNKS, extra: chunk } });

describe('an error underlines the characters at fault', () => {
  test.each([
    ['tunel(1)', 'tunel', 'Unknown chunk or function "tunel". Did you mean "tunnel"?'],
    ['tunnel(sped)', 'sped', 'Unknown name "sped". Did you mean "speed"?'],
    ['constructor()', 'constructor', /^Unknown chunk or function "constructor"/],
    ['tunnel + 1', 'tunnel', '"tunnel" is a chunk. Write tunnel().'],
    ['tunnel(noise)', 'noise', '"noise" is a function. Write noise(size).'],
    ['tunnel(1, 2, 3)', '3', 'tunnel(d, h) takes at most 2 arguments.'],
    ['tunnel(rand(1))', 'rand(1)', 'rand(a, b) takes 2 arguments.'],
    ['tunnel(curve(0, 1, 1, 2, 3))', 'curve(0, 1, 1, 2, 3)', /at least 4 arguments, in pairs/],
    ['tunnel(wave())', 'wave', /cannot be an argument/],
    ['tunnel() + mute(wavy())', 'wavy', /Did you mean "wave"/],
    ['static(3)', '"static(3)"', /must call a chunk/],
  ])('%s', (shape, at, message) => {
    expect(problemsOf(caveText(shape))).toEqual([
      { at, message: typeof message === 'string' ? message : expect.stringMatching(message), warning: false },
    ]);
  });

  test('in a chunk, used or not', () => {
    expect(
      problemsOf(withChunk({ params: { depth: 1 }, roof: '\tdeph', floor: 'wave()' }, 'tunnel()')),
    ).toMatchObject([
      { at: 'deph', message: 'Unknown name "deph". Did you mean "depth"?' },
      { at: 'wave', message: `The chunk "wave" can only be called from a biome's shape.` },
    ]);
  });
});

test('names that cannot be written, and biomes with nothing to pick, are pointed out', () => {
  expect(problemsOf(withChunk({ params: { p: 1, 'a b': 2 }, roof: '0', floor: '9' }))).toMatchObject([
    { at: '"p"' },
    { at: '"a b"' },
  ]);
  const biomes = { idle: { chunks: [{ weight: 0, shape: 'tunnel()' }] } };
  expect(problemsOf(caveText([], { biomes }))).toMatchObject([
    { message: 'At least one chunk needs a weight above 0.' },
  ]);
});

describe('a warning points to arithmetic that goes wrong', () => {
  test.each([
    ['tunnel(1 / 0)', '0', /divides by zero/],
    ['tunnel(8 / p)', 'p', /divides by zero/],
    ['tunnel(8 / (speed - 2))', '(speed - 2)', /divides by zero.*speed 2/],
    ['tunnel(8 / (distance - 17))', '(distance - 17)', /divides by zero.*distance 17/],
    ['tunnel(8 / randint(0, 500))', 'randint(0, 500)', /divides by zero/],
    ['tunnel(1 + 300 * 300)', '300 * 300', /overflows/],
    ['tunnel(40000)', '40000', /overflows/],
    ['tunnel(min(20, distance * 2))', 'distance * 2', /overflows.*distance 32767/],
  ])('%s', (shape, at, message) => {
    expect(problemsOf(caveText(shape))).toEqual([
      { at, message: expect.stringMatching(message), warning: true },
    ]);
    expect(readPreset(caveText(shape)).value).toBeDefined();
  });

  test('in a chunk, for the arguments that it is given', () => {
    const chunk = { params: { n: 2 }, roof: '10 / n', floor: '90' };
    expect(problemsOf(withChunk(chunk))).toEqual([]);
    expect(problemsOf(withChunk(chunk, 'extra(0)'))).toMatchObject([{ at: 'n', warning: true }]);
    expect(problemsOf(withChunk({ ...chunk, params: { n: 0 } }, 'tunnel()'))).toMatchObject([{ at: 'n' }]);
  });

  test.each(['8 / pick(-1, 1)', '8 / (speed - 1.25)', '1 / (1 - p)', '-32768 + 32767', 'mute(1 / 0)'])(
    'but not to %s',
    (text) => {
      expect(problemsOf(caveText(`tunnel(${text})`))).toEqual([]);
    },
  );
});

test.each([
  { height: 1080 },
  { craft: { gravity: 0.5, lift: 5, maxFall: 10, maxRise: 12 }, guarantee: { hold: 1 } },
  { height: 1024, craft: { gravity: 0.11, maxFall: 8, maxRise: 8 } },
  {
    biomes: {
      slow: { speeds: [0, 1.5], chunks: [{ shape: 'tunnel(8 / speed)' }] },
      fast: { speeds: [1.51, 100], length: [1, 100000], chunks: [{ shape: 'tunnel()' }] },
    },
  },
])('a cave well beyond the usual is read: %j', (fields) => {
  expect(problemsOf(caveText('tunnel()', fields))).toEqual([]);
});

test.each([
  [{ height: 32, guarantee: { hold: 60 } }, /cannot stay on an empty screen/],
  [{ height: 16, craft: { height: 14 } }, /taller than the screen/],
])('what no repair can help is a problem of the preset, while repair is on: %j', (fields, cause) => {
  expect(problemsOf(caveText('tunnel()', fields))).toMatchObject([{ message: expect.stringMatching(cause) }]);
  const asDrawn = { ...fields, guarantee: { ...fields.guarantee, repair: false } };
  expect(problemsOf(caveText('tunnel()', asDrawn))).toEqual([]);
});

test('a number in place of an expression is told how to become one', () => {
  expect(problemsOf(withChunk({ roof: 12, floor: '90' }))).toMatchObject([
    { at: '12', message: 'An expression is text. Write "12".' },
  ]);
});

describe('past a limit, the refusal names it', () => {
  const sum = (term: string, count: number) => Array(count).fill(term).join('+');
  test.each([
    [
      withChunk({ params: { a: 0 }, roof: sum('a', 100), floor: '9' }, `extra(${sum('p', 100)})`),
      /at most 5000 steps/,
    ],
    [caveText(sum('block()', 65)), /at most 64 rocks/],
    [caveText(`tunnel(max(${Array(65).fill(1).join()}))`), /at most 64 arguments/],
  ])('%#', (text, message) => {
    expect(problemsOf(text)).toMatchObject([{ message: expect.stringMatching(message), warning: false }]);
  });
});
