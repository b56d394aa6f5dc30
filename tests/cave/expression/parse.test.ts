import { describe, expect, test } from 'vitest';
import {
  ExpressionError,
  nodesOf,
  parseExpression,
  type Expression,
} from '#shared/terrains/cave/expression/parse';

function bracketed(node: Expression): string {
  if (node.kind === 'binary') return `[${bracketed(node.left)} ${node.operator} ${bracketed(node.right)}]`;
  if (node.kind === 'call') return `${node.name}(${node.args.map(bracketed).join(', ')})`;
  if (node.kind === 'negate') return `-${bracketed(node.operand)}`;
  return node.kind === 'group'
    ? bracketed(node.inner)
    : node.kind === 'name'
      ? node.name
      : String(node.value);
}

function slip(text: string) {
  try {
    return parseExpression(text);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return [text.slice(error.at.from, error.at.to), error.message];
  }
}

test.each([
  ['1 + 2 * 3', '[1 + [2 * 3]]'],
  ['1 - 2 - 3', '[[1 - 2] - 3]'],
  ['a * b % c / d', '[[[a * b] % c] / d]'],
  ['a + b % c', '[a + [b % c]]'],
  ['-a * -(b + .5)', '[-a * -[b + 0.5]]'],
  ['f() + größe(1e2,\n\t2.)', '[f() + größe(100, 2)]'],
])('%s is read as %s', (text, tree) => {
  expect(bracketed(parseExpression(text))).toBe(tree);
});

test('every node knows its characters', () => {
  const text = ' wave( -2 ) * (p+1)';
  const pieces = nodesOf(parseExpression(text)).map(({ from, to }) => text.slice(from, to));
  expect(pieces).toEqual([text.trim(), 'wave( -2 )', '(p+1)', '-2', 'p+1', '2', 'p', '1']);
});

describe('a slip is named and underlined', () => {
  test.each([
    ['', '', 'This is empty.'],
    ['1 +', '+', 'Expected a value after "+".'],
    ['wave(1, 2', '(', 'This bracket is never closed.'],
    ['wave(1))', ')', 'This bracket was never opened.'],
    ['wave(1,)', ')', 'Expected a number, a name or "(", not ")".'],
    ['2 p', 'p', 'Expected an operator (+ - * / %), not "p".'],
    ['f(1; 2)', ';', 'Expected an operator, a comma or ")", not ";".'],
    ['Math.sin(p)', '.', 'Expected an operator (+ - * / %), not ".".'],
  ])('%s', (text, characters, message) => {
    expect(slip(text)).toEqual([characters, message]);
  });
});

test('past a limit, the refusal names it', () => {
  expect(slip('1'.padEnd(4001))).toContain('An expression can be at most 4000 characters long.');
  for (const deep of [
    `${'('.repeat(1500)}1${')'.repeat(1500)}`,
    `${'-'.repeat(3000)}1`,
    `1${'+1'.repeat(1500)}`,
  ]) {
    expect(slip(deep)).toContain('Brackets, calls and operators can go at most 200 deep.');
  }
  expect(slip(`${'('.repeat(199)}1${')'.repeat(199)}`)).toMatchObject({ kind: 'group' });
});
