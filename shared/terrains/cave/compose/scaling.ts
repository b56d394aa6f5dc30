// Multiplies what an expression gives by changing its numbers, so that it keeps its layers and its draws.
import { byName } from '../../../core/names';
import { BUILTINS, isBuiltin } from '../expression/builtins';
import type { Chunks } from '../expression/compile';
import { childrenOf, nodesOf, type Expression, type TextRange } from '../expression/parse';
import type { ChunkDefinition } from './references';
import { builtinArgument } from './scales';
import { expressionOf, literalOf, printNumber, spliceAll, textOf, type Call } from './text';

/** What a height is multiplied by: one that holds for a whole chunk, and a rise or fall within one. */
export interface Growth {
  level: number;
  relief: number;
}

/** A shape can call `chunks`, and a chunk's own expression can name the parameters of `chunk`. */
interface Scope {
  chunks?: Chunks;
  chunk?: ChunkDefinition;
}

/** A number, a parameter or a chunk's call, and what it is to be multiplied by. */
interface Leaf {
  node: Expression;
  factor: number;
}

/** The parameter of a chunk whose rocks come once in so many chunks, and the factor of their widths that does it. */
export const EVERY = 'every';
export const NOW_AND_THEN = `min(1, floor(distance / ${EVERY}) - floor((distance - 1) / ${EVERY}))`;

/** To as many digits as anyone would type. */
export function tidy(value: number, factor: number): number {
  const scaled = value * factor;
  return factor === 1 ? value : Math.abs(scaled) >= 10 ? Math.round(scaled) : +scaled.toPrecision(3);
}

/** The parameters and chunks that it names are taken to have grown already. */
export function growExpression(text: string, growth: Growth, scope: Scope): string {
  const root = expressionOf(text);
  const swaps = (root ? leavesOf(root, growth, scope) : []).flatMap(({ node, factor }): Swap[] =>
    node.kind === 'number' && factor !== 1 ? [[node, printNumber(tidy(node.value, factor))]] : [],
  );
  return spliceAll(text, swaps);
}

/** For each parameter that is a height. One that is both a level and relief counts as a level. */
export function parameterFactors(chunk: ChunkDefinition, growth: Growth): Map<string, number> {
  const leavesIn = (text: string, level = growth.level): Leaf[] => {
    const root = expressionOf(text);
    return root ? leavesOf(root, { ...growth, level }, { chunk }) : [];
  };
  const leaves = [
    ...[chunk.roof, chunk.floor].flatMap((text) => leavesIn(text)),
    ...chunk.rocks.flatMap(({ width, height }) => [...leavesIn(width, growth.relief), ...leavesIn(height)]),
  ];
  const isSpaced = chunk.rocks.some(({ width }) => width.includes(NOW_AND_THEN));
  const factors = new Map(isSpaced ? [[EVERY, growth.level]] : []);
  for (const { node, factor } of leaves)
    if (node.kind === 'name' && factors.get(node.name) !== growth.level) factors.set(node.name, factor);
  // The two sides of a difference such as `gapIn - gapOut` are of one kind.
  const nodes = [chunk.roof, chunk.floor].flatMap((text) => expressionOf(text) ?? []).flatMap(nodesOf);
  for (const node of nodes) {
    if (node.kind !== 'binary' || node.operator !== '-') continue;
    const names = childrenOf(node).flatMap((side) => (side.kind === 'name' ? side.name : []));
    if (names.length === 2 && names.some((name) => factors.get(name) === growth.level))
      for (const name of names) factors.set(name, growth.level);
  }
  return factors;
}

/** Multiplying each of these multiplies the whole. */
function leavesOf(node: Expression, growth: Growth, scope: Scope): Leaf[] {
  const within = (child: Expression): Leaf[] => leavesOf(child, growth, scope);
  const itself = [{ node, factor: growth.level }];
  if (node.kind === 'number') return itself;
  if (node.kind === 'name') return byName(scope.chunk?.params ?? [], node.name) ? itself : [];
  if (node.kind === 'call') return leavesOfCall(node, growth, scope);
  if (node.kind !== 'binary' || '+-'.includes(node.operator)) return childrenOf(node).flatMap(within);

  const { operator, left, right } = node;
  if (operator === '/') return within(left);
  if (operator === '%') {
    const span = spanOf(right);
    if (!span) return within(left);
    return [...leavesOf(left, { ...growth, relief: growth.level }, scope), ...within(span)];
  }
  // Of two factors, the one with the bigger numbers is the height, and the other is a share of it.
  const [asLeft, asRight] = [
    leavesOf(left, variesAlong(right) ? asRelief(growth) : growth, scope),
    leavesOf(right, variesAlong(left) ? asRelief(growth) : growth, scope),
  ];
  return sizeOf(asRight, scope) > sizeOf(asLeft, scope) ? asRight : asLeft;
}

function leavesOfCall(call: Call, growth: Growth, scope: Scope): Leaf[] {
  const { name, args } = call;
  if (scope.chunks && Object.hasOwn(scope.chunks, name)) {
    const chunk = scope.chunks[name];
    const factors = parameterFactors(chunk, growth);
    const given = args.flatMap((arg, index) => {
      const level = factors.get(chunk.params[index]?.name);
      return level === undefined ? [] : leavesOf(arg, { ...growth, level }, {});
    });
    return [{ node: call, factor: growth.level }, ...given];
  }
  if (!isBuiltin(name)) return [];
  if (BUILTINS[name].group !== 'terrain') return args.flatMap((arg) => leavesOf(arg, growth, scope));

  const measures = args.map((_, index) =>
    name === 'curve' ? index % 2 === 1 && 'shift' : builtinArgument(name, index).measure,
  );
  // A slope that starts at 0, or crosses it, is added to a level. Any other is a level itself.
  const ends = args.filter((_, index) => measures[index] === 'shift');
  const isAdded = ends.some((end) => literalOf(end)?.value === 0 || isNegated(end));
  return args.flatMap((arg, index) => {
    const measure = measures[index];
    if (measure === 'row' || (measure === 'shift' && !isAdded)) return leavesOf(arg, growth, scope);
    const isRelief = measure === 'shift' || measure === 'size' || measure === 'grain';
    return isRelief ? leavesOf(arg, asRelief(growth), scope) : [];
  });
}

function asRelief({ relief }: Growth): Growth {
  return { level: relief, relief };
}

function isNegated(node: Expression): boolean {
  return node.kind === 'negate' || (node.kind === 'binary' && isNegated(node.left));
}

function sizeOf(leaves: Leaf[], { chunk }: Scope): number {
  const sizes = leaves.map(({ node }) => {
    if (node.kind === 'name') return Math.abs(byName(chunk!.params, node.name)!.default);
    return node.kind === 'number' ? node.value : Infinity;
  });
  return Math.max(-1, ...sizes);
}

function isNamed(node: Expression, name: string): boolean {
  return node.kind === 'name' && node.name === name;
}

function mentions(node: Expression, name: string): boolean {
  return nodesOf(node).some((inner) => isNamed(inner, name));
}

function variesAlong(node: Expression): boolean {
  const isTerrain = (inner: Expression): boolean =>
    inner.kind === 'call' && isBuiltin(inner.name) && BUILTINS[inner.name].group === 'terrain';
  return mentions(node, 'p') || nodesOf(node).some(isTerrain);
}

/** The `n` of a place such as `(distance + p) / n`, which spreads a function over `n` chunks. */
function spanOf(node: Expression): Expression | undefined {
  if (node.kind === 'group') return spanOf(node.inner);
  const isSpread = node.kind === 'binary' && node.operator === '/';
  return isSpread && mentions(node.left, 'distance') && mentions(node.left, 'p') ? node.right : undefined;
}

type Swap = [TextRange, string];

/** The text that gives what this one did, once a variable is so many times as big. */
export function rebaseVariable(text: string, variable: 'speed' | 'distance', factor: number): string {
  const times = (node: Expression, by: number): Swap[] => {
    const literal = literalOf(node)!;
    return [[literal, printNumber(literal.value * by)]];
  };

  function swapsIn(node: Expression): Swap[] {
    if (isNamed(node, variable)) return [[node, `(${textOf(text, node)} / ${printNumber(factor)})`]];
    if (node.kind !== 'binary') return childrenOf(node).flatMap(swapsIn);
    const { operator, left, right } = node;
    // These two count real chunks, and the number that they are divided by grows instead.
    if (variable === 'distance' && operator === '%' && spanOf(right)) return swapsIn(left);
    if (variable === 'distance' && textOf(text, right) === NOW_AND_THEN) return swapsIn(left);
    if (isNamed(right, variable)) {
      if (operator === '*' && literalOf(left)) return times(left, 1 / factor);
      const isCurve = operator === '%' && left.kind === 'call' && left.name === 'curve';
      if (isCurve && left.args.every(literalOf))
        return left.args.flatMap((arg, index) => (index % 2 === 0 ? times(arg, factor) : []));
    }
    if (isNamed(left, variable) && literalOf(right) && '*/'.includes(operator))
      return times(right, operator === '/' ? factor : 1 / factor);
    return childrenOf(node).flatMap(swapsIn);
  }

  const root = expressionOf(text);
  return root && factor !== 1 ? spliceAll(text, swapsIn(root)) : text;
}
