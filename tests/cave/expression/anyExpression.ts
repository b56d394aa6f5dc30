import fc from 'fast-check';
import { BUILTINS } from '#shared/terrains/cave/expression/builtins';

const leaf = fc.constantFrom(...'0 1 -1 0.5 0.0001 3 40 -90 32767 99999 p speed distance'.split(' '));

function expression(depth: number): fc.Arbitrary<string> {
  if (depth === 0) return leaf;
  const inner = expression(depth - 1);
  const call = fc
    .tuple(fc.constantFrom(...Object.entries(BUILTINS)), fc.array(inner, { minLength: 6, maxLength: 6 }))
    .map(
      ([[name, { params, repeats = 0 }], args]) =>
        `${name}(${args.slice(0, params.length + repeats).join(', ')})`,
    );
  const operation = fc
    .tuple(inner, fc.constantFrom(...'+-*/%'), inner)
    .map((parts) => `(${parts.join(' ')})`);
  return fc.oneof(leaf, call, call, operation);
}

/** A terrain function made of any of the built-in ones, with extreme numbers. */
export const anyExpression = expression(3);
