import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFrame, encodeFrame } from '#shared/transport/wire';

const carried = (value) => decodeFrame(encodeFrame(value));

test('any plain data arrives as it was sent', () => {
  const leaves = [
    fc.string({ unit: 'binary' }),
    fc.double().filter((value) => !Object.is(value, -0)),
    fc.constantFrom(undefined, null, true, 'typed', 'list', '\ud800'),
  ];
  const data = fc.anything({ values: leaves, withMap: true, withSet: true, withTypedArray: true });
  fc.assert(
    fc.property(data, (value) => void expect(carried(value)).toEqual(value)),
    { seed: 1, numRuns: 300 },
  );
});

test('text arrives as it was sent', () => {
  const sent = { text: `\ufeff${'a'.repeat(100)}\ud800`, keys: JSON.parse('{ "__proto__": [1] }') };
  expect(JSON.stringify(carried(sent))).toBe(JSON.stringify(sent));
});

test('a view arrives as its own part only, aligned, in a buffer of its own', () => {
  const sent = [Buffer.from('abc'), Float64Array.of(1, 2, 3).subarray(1)];
  const [bytes, floats] = carried(sent);
  expect(bytes).toStrictEqual(Uint8Array.of(97, 98, 99));
  expect(new Float64Array(floats.buffer)).toEqual(Float64Array.of(2, 3));
});

test('a typed array costs its bytes and no more', () => {
  expect(encodeFrame({ roof: new Int16Array(50_000) }).length).toBeLessThan(100_100);
});
