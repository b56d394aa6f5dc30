// Every edit that the composer makes to an expression swaps some characters and leaves the rest alone.
import { remembering } from '../../../core/remember';
import { ExpressionError, parseExpression, type Expression, type TextRange } from '../expression/parse';

export type Call = Extract<Expression, { kind: 'call' }>;

/** A number as written, with its minus sign. */
export interface Literal extends TextRange {
  value: number;
}

const read = remembering((text: string): Expression | ExpressionError => {
  try {
    return parseExpression(text);
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}, 20000);

/** Absent if the text has a slip in it. */
export function expressionOf(text: string): Expression | undefined {
  const result = read(text);
  return result instanceof ExpressionError ? undefined : result;
}

export function slipIn(text: string): string | undefined {
  const result = read(text);
  return result instanceof ExpressionError ? result.message : undefined;
}

export function textOf(text: string, { from, to }: TextRange): string {
  return text.slice(from, to);
}

export function splice(text: string, { from, to }: TextRange, replacement: string): string {
  return text.slice(0, from) + replacement + text.slice(to);
}

/** The ranges must not overlap. */
export function spliceAll(text: string, swaps: readonly (readonly [TextRange, string])[]): string {
  return swaps.toSorted(([a], [b]) => b.from - a.from).reduce((done, swap) => splice(done, ...swap), text);
}

/** Four decimals are about all that 16.16 holds, and never need an exponent. */
export function printNumber(value: number): string {
  return String(+value.toFixed(4));
}

export function printCall(name: string, values: readonly number[]): string {
  return `${name}(${values.map(printNumber).join(', ')})`;
}

export function literalOf(node: Expression): Literal | undefined {
  const { from, to } = node;
  if (node.kind === 'number') return { from, to, value: node.value };
  if (node.kind === 'negate' && node.operand.kind === 'number')
    return { from, to, value: -node.operand.value };
  return undefined;
}

/** A call's arguments, if each is a plain number. */
export function literalArguments({ args }: Call): Literal[] | undefined {
  const literals = args.map(literalOf);
  return literals.every((literal) => literal !== undefined) ? literals : undefined;
}

/** Gives a call these numbers, touching only those that differ if there are as many as before. */
export function setNumbers(text: string, call: Call, values: readonly number[]): string {
  const literals = literalArguments(call);
  if (literals?.length !== values.length) return splice(text, call, printCall(call.name, values));
  const changed = [...values.keys()].filter((index) => values[index] !== literals[index].value);
  return spliceAll(
    text,
    changed.map((index) => [literals[index], printNumber(values[index])]),
  );
}

/** Sets one argument. If the call leaves it to its default, those before it are written out too. */
export function setArgument(
  text: string,
  call: Call,
  index: number,
  value: string,
  defaults: readonly number[],
): string {
  if (index < call.args.length) return splice(text, call.args[index], value);
  const added = [...defaults.slice(call.args.length, index).map(printNumber), value].join(', ');
  const end = call.args.at(-1)?.to ?? call.to - 1;
  return splice(text, { from: end, to: end }, call.args.length > 0 ? `, ${added}` : added);
}

export function removeArgument(text: string, { args }: Call, index: number): string {
  if (index >= args.length) return text;
  const { from, to } = args[index];
  const withComma = index > 0 ? { from: args[index - 1].to, to } : { from, to: args[1]?.from ?? to };
  return splice(text, withComma, '');
}
