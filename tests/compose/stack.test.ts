import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { leadUpTo, numbersIn } from '#shared/terrains/cave/compose/numbers';
import { setSlot, slotsOf } from '#shared/terrains/cave/compose/slots';
import * as stack from '#shared/terrains/cave/compose/stack';
import { expressionOf, textOf, type Call } from '#shared/terrains/cave/compose/text';
import {
  readValue,
  setAmount,
  setBase,
  toggleRandom,
  toggleTrend,
  trendAt,
} from '#shared/terrains/cave/compose/value';
import { sampleCurve } from '#shared/terrains/cave/sample';

const { layersOf } = stack;
const settings = { seed: 4, numRuns: 200 };

const space = fc.constantFrom('', ' ', '  ', '\n');
const operator = fc.constantFrom('+', '-', '*', '/', '%' as const);
const { expression } = fc.letrec<{ expression: string; operand: string }>((tie) => ({
  operand: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    fc.constantFrom('3', '-2', '0.50', '1e1', '.5', 'p', 'speed', '-p', 'sinewave( 8,1 )', 'range(0, 0.5)'),
    tie('expression').map((inner) => `(${inner})`),
    tie('expression').map((inner) => `abs(${inner})`),
    tie('expression').map((inner) => `-max(${inner} , 1)`),
  ),
  expression: fc
    .tuple(tie('operand'), fc.array(fc.tuple(space, operator, space, tie('operand')), { maxLength: 3 }))
    .map(([first, rest]) => first + rest.flat().join('')),
}));

const layerIn = fc
  .tuple(expression, fc.nat(), fc.nat())
  .map(([text, a, b]) => ({ text, index: a % layersOf(text).length, other: b }));

/** A top layer's minus sign is its operator, and anywhere else it is part of the operand. */
const operands = (text: string) => layersOf(text).map((layer) => textOf(text, layer).replace(/^-/, ''));
const curve = (text: string) => [...sampleCurve([], text)];

describe('the stack as a view of the text', () => {
  test('reads terms, with their modifiers under them', () => {
    const text = '-tunnel(20, 80) + wave(8, 1) % range(0, 0.5) * 2 - mute((a + b))';
    const layers = layersOf(text);
    expect(layers.map(({ operator, body, muted }) => [operator, textOf(text, body), muted])).toEqual([
      ['-', 'tunnel(20, 80)', false],
      ['+', 'wave(8, 1)', false],
      ['%', 'range(0, 0.5)', false],
      ['*', '2', false],
      ['-', 'a + b', true],
    ]);
    expect(stack.termsOf(layers)).toEqual([[0], [1, 2, 3], [4]]);
    expect(layersOf('1 +')).toEqual([]);
  });

  test('accounts for every character of any expression', () => {
    fc.assert(
      fc.property(expression, (text) => {
        expect(
          layersOf(text)
            .map((layer) => layer.lead + textOf(text, layer))
            .join(''),
        ).toBe(text);
        expect(stack.moveTerm(text, 0, 0)).toBe(text);
      }),
      settings,
    );
  });

  test('an operation and its opposite give back the same text', () => {
    fc.assert(
      fc.property(layerIn, operator, ({ text, index }, sign) => {
        expect(stack.setMuted(stack.setMuted(text, index, true), index, false)).toBe(text);
        expect(stack.removeLayer(stack.addLayer(text, sign, '1 + p'), layersOf(text).length)).toBe(text);
      }),
      settings,
    );
  });

  test('no operation drops or rewrites another layer', () => {
    fc.assert(
      fc.property(layerIn, operator, ({ text, index, other }, sign) => {
        const before = operands(text);
        const terms = stack.termsOf(layersOf(text)).length;
        expect(operands(stack.setBody(text, index, '7 + p'))).toEqual(before.with(index, '(7 + p)'));
        expect(operands(stack.moveTerm(text, index % terms, other % terms)).sort()).toEqual(
          before.toSorted(),
        );
        if (index > 0) expect(operands(stack.setOperator(text, index, sign))).toEqual(before);
        if (before.length > 1)
          expect(operands(stack.removeLayer(text, index))).toEqual(before.toSpliced(index, 1));
      }),
      settings,
    );
  });

  test('reordering terms keeps their sum, sign and all', () => {
    const text = '3 * p - sinewave(8, 1) % range(0, 0.5) + -2';
    expect(stack.moveTerm(text, 1, 0)).toBe('-sinewave(8, 1) % range(0, 0.5) + 3 * p + -2');
    for (const from of [0, 1, 2]) {
      for (const to of [0, 1, 2]) expect(curve(stack.moveTerm(text, from, to))).toEqual(curve(text));
    }
  });

  test('a muted layer draws as if it were gone, and keeps the draws of the others', () => {
    const text = 'rand(0, 9) + sinewave(8, 1) * 3 + noise(4)';
    expect(curve(stack.setMuted(text, 2, true))).toEqual(curve('rand(0, 9) + sinewave(8, 1) + noise(4)'));
    expect(curve(stack.setMuted(text, 1, true))).toEqual(curve('rand(0, 9) + 0 + noise(4)'));
  });

  test('solo holds the top layer level and mutes the rest', () => {
    const text = 'linear(20, 40) + sinewave(8, 1) * 2 + noise(4)';
    expect(curve(stack.soloTerm(text, 1))).toEqual(curve('20 + sinewave(8, 1) * 2'));
    expect(curve(stack.soloTerm(text, 0))).toEqual(curve('linear(20, 40)'));
  });

  test('groups, duplicates and moves modifiers', () => {
    expect(stack.groupDownTo('a + b * c + d', 2)).toBe('(a + b * c) + d');
    expect(stack.duplicateLayer('a * b + c', 0)).toBe('a * b + a * b + c');
    expect(stack.moveModifier('a + b * c', 2, 1)).toBe('a * c + b');
    expect(stack.removeLayer('a - 2 * b', 1)).toBe('a - b');
    expect(stack.setMuted('a * mute(b + c)', 1, false)).toBe('a * (b + c)');
  });

  test('an argument left to its default is shown, and written out once it is set', () => {
    const chunks = {
      tunnel: {
        params: [
          { name: 'd', default: 24 },
          { name: 'h', default: 80 },
        ],
        roof: 'static(d)',
        floor: 'static(d + h)',
        rocks: [],
      },
    };
    expect(slotsOf('tunnel()', expressionOf('tunnel()') as Call, chunks)).toEqual([
      { label: 'd', measure: 'row', value: '24' },
      { label: 'h', measure: 'row', value: '80' },
    ]);
    expect(setSlot('tunnel() + 1', 0, 1, '70', chunks)).toBe('tunnel(24, 70) + 1');
    expect(setSlot('tunnel( 2.0 )', 0, 1, '70', chunks)).toBe('tunnel( 2.0, 70 )');
  });
});

describe('a value', () => {
  const scale = { range: [0, 48], step: 1 } as const;

  test('is a base and its trends', () => {
    const value = readValue('rand(50, 60) + 8 * speed - 20 * min(distance / 40, 1)');
    expect(value.base).toMatchObject({ kind: 'range', values: [50, 60] });
    expect(trendAt(value, 2, 10)).toBe(11);
    expect(readValue('pick(1, -2)').base).toMatchObject({ kind: 'choice', values: [1, -2] });
    expect(readValue('rand(a, 2)').base.kind).toBe('formula');
    expect(readValue('d * 2 + 1 * distance').base).toEqual({ kind: 'formula', from: 0, to: 5 });
  });

  test('changes only the characters that it must', () => {
    expect(setBase('rand( 1.0,2 )+8*speed', [1, 5])).toBe('rand( 1.0,5 )+8*speed');
    expect(setAmount('54 + 8*speed', readValue('54 + 8*speed').trends[0], -3)).toBe('54 - 3*speed');
    expect(toggleRandom('10 + 2 * speed', scale)).toBe('rand(6, 14) + 2 * speed');
    expect(toggleRandom('rand(6, 14)', scale)).toBe('10');
    expect(toggleRandom('1', { range: [1, 16], step: 1, whole: true })).toBe('randint(1, 2)');
  });

  test('is the same number after two presses of the dice, near the ends of its scale too', () => {
    const counts = { range: [1, 16], step: 1, whole: true } as const;
    for (const [text, on] of [
      ...['0', '1', '2.5', '47', '48', '60'].map((at) => [at, scale]),
      ['1', counts],
      ['16', counts],
    ]) {
      expect(toggleRandom(toggleRandom(text, on), on)).toBe(text);
    }
  });

  test('names each number of a formula, and those of a tuned curve by their speeds', () => {
    const labels = (text: string) =>
      numbersIn(text).map((number) => [number.label ?? leadUpTo(text, number), number.value]);
    expect(labels('curve(1, 70, 1.5, 74.5, 2, 80) % speed')).toEqual([
      ['at speed 1', 70],
      ['at speed 1.5', 74.5],
      ['at speed 2', 80],
    ]);
    expect(labels('3 * sinewave(-8, p) + distance / 2')).toEqual([
      ['', 3],
      ['size', -8],
      ['…/ ', 2],
    ]);
  });

  test('can depend on speed or distance, and stop, whatever it was', () => {
    fc.assert(
      fc.property(expression, fc.constantFrom('speed', 'distance' as const), (text, driver) => {
        fc.pre(readValue(text).trends.length === 0);
        const driven = toggleTrend(text, driver, scale);
        expect(readValue(driven).trends).toMatchObject([{ driver }]);
        expect(toggleTrend(driven, driver, scale)).toBe(text);
      }),
      settings,
    );
  });
});
