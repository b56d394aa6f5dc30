import { Refusal } from '../../../core/failure';

const LONGEST_EXPRESSION = 4000;
/** Each bracket, call and operator is one level, so this also bounds the terms of one sum. */
const DEEPEST_EXPRESSION = 200;

/** Characters of an expression's text, `from` up to but not including `to`. */
export interface TextRange {
  from: number;
  to: number;
}

export type Operator = '+' | '-' | '*' | '/' | '%';

/** A call's name starts at its `from`. A `group` is a pair of brackets. */
export type Expression = TextRange &
  (
    | { kind: 'number'; value: number }
    | { kind: 'name'; name: string }
    | { kind: 'call'; name: string; args: Expression[] }
    | { kind: 'negate'; operand: Expression }
    | { kind: 'group'; inner: Expression }
    | { kind: 'binary'; operator: Operator; left: Expression; right: Expression }
  );

export class ExpressionError extends Refusal {
  readonly at: TextRange;

  constructor(message: string, { from, to }: TextRange) {
    super(message);
    this.at = { from, to };
  }
}

interface Token extends TextRange {
  kind: 'number' | 'name' | 'symbol' | 'end';
  text: string;
}

const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const TOKEN = new RegExp(String.raw`((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)|(${NAME})|\S`, 'gu');
const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');

/** Whether a chunk or a parameter with this name can be written in an expression. */
export function isName(text: string): boolean {
  return WHOLE_NAME.test(text);
}

export function childrenOf(node: Expression): Expression[] {
  if (node.kind === 'binary') return [node.left, node.right];
  if (node.kind === 'call') return node.args;
  return node.kind === 'negate' ? [node.operand] : node.kind === 'group' ? [node.inner] : [];
}

/** Every node, each before its children. */
export function nodesOf(root: Expression): Expression[] {
  const nodes = [root];
  for (const node of nodes) nodes.push(...childrenOf(node));
  return nodes;
}

/** Throws an `ExpressionError` at the first slip. Names are not looked up here. */
export function parseExpression(text: string): Expression {
  if (text.length > LONGEST_EXPRESSION) {
    const message = `An expression can be at most ${LONGEST_EXPRESSION} characters long.`;
    throw new ExpressionError(message, { from: LONGEST_EXPRESSION, to: text.length });
  }
  const tokens = tokenize(text);
  let next = 0;

  function take(symbols: string): Token | undefined {
    const token = tokens[next];
    return token.kind === 'symbol' && symbols.includes(token.text) ? tokens[next++] : undefined;
  }

  function chain(operators: string, depth: number, operand: (depth: number) => Expression): Expression {
    let left = operand(depth);
    for (let token = take(operators); token; token = take(operators)) {
      const right = operand(depth + 1);
      left = { kind: 'binary', operator: token.text as Operator, left, right, from: left.from, to: right.to };
    }
    return left;
  }

  const sum = (depth: number): Expression => chain('+-', depth, product);
  const product = (depth: number): Expression => chain('*/%', depth, factor);

  function factor(depth: number): Expression {
    const token = tokens[next++];
    const { from, to, text: name } = token;
    refuseDepth(depth, token);
    if (token.kind === 'number') return { kind: 'number', value: Number(token.text), from, to };
    if (token.kind === 'name') {
      const bracket = take('(');
      if (!bracket) return { kind: 'name', name, from, to };
      const args: Expression[] = [];
      if (tokens[next].text !== ')') {
        do args.push(sum(depth + 1));
        while (take(','));
      }
      return { kind: 'call', name, args, from, to: close(bracket, 'an operator, a comma or ")"') };
    }
    if (token.text === '(') {
      return { kind: 'group', inner: sum(depth + 1), from, to: close(token, 'an operator or ")"') };
    }
    if (token.text === '-') {
      const operand = factor(depth + 1);
      return { kind: 'negate', operand, from, to: operand.to };
    }
    if (token.kind !== 'end') throw unexpected(token, 'a number, a name or "("');
    const last = tokens[next - 2];
    throw new ExpressionError(
      last ? `Expected a value after "${last.text}".` : 'This is empty.',
      last ?? token,
    );
  }

  function close(bracket: Token, expected: string): number {
    if (tokens[next].kind === 'end') throw new ExpressionError('This bracket is never closed.', bracket);
    const token = take(')');
    if (!token) throw unexpected(tokens[next], expected);
    return token.to;
  }

  const root = sum(1);
  if (tokens[next].text === ')') throw new ExpressionError('This bracket was never opened.', tokens[next]);
  if (tokens[next].kind !== 'end') throw unexpected(tokens[next], 'an operator (+ - * / %)');
  checkDepth(root, 1);
  return root;
}

export function tokenize(text: string): Token[] {
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: whole, 1: number, 2: name, index }): Token => ({
    kind: number ? 'number' : name ? 'name' : 'symbol',
    text: whole,
    from: index,
    to: index + whole.length,
  }));
  return [...tokens, { kind: 'end', text: '', from: text.length, to: text.length }];
}

function unexpected(token: Token, expected: string): ExpressionError {
  return new ExpressionError(`Expected ${expected}, not "${token.text}".`, token);
}

/** A long sum is read in a loop but makes a deep tree, which everything later walks by recursion. */
function checkDepth(node: Expression, depth: number): void {
  refuseDepth(depth, node);
  for (const child of childrenOf(node)) checkDepth(child, depth + 1);
}

function refuseDepth(depth: number, at: TextRange): void {
  if (depth <= DEEPEST_EXPRESSION) return;
  throw new ExpressionError(`Brackets, calls and operators can go at most ${DEEPEST_EXPRESSION} deep.`, at);
}
