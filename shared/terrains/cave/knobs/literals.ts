// Finds the numbers in an expression, and names each by the part that it plays.
import { namesOf } from '../../../core/names';
import type { Written } from '../../common/knobs';
import { builtinArgument, parameterMeasure, type Measure } from '../compose/scales';
import { pointsOf } from '../compose/slots';
import { expressionOf, literalArguments, literalOf, type Call } from '../compose/text';
import { BUILTINS, isBuiltin } from '../expression/builtins';
import type { Chunks } from '../expression/compile';
import { childrenOf, type Expression } from '../expression/parse';

interface Role {
  /** Such as `tunnel gap` or `tunnel gap per speed`. */
  name?: string;
  /** What it is a measure of. Absent for a factor, whose size means something else. */
  measure?: Measure;
  isFactor?: boolean;
}

export interface Found extends Role {
  values: number[];
  written: Written;
}

/** In the order in which they are written. Inside a chunk, pass no `chunks`. */
export function findLiterals(text: string, chunks: Chunks): Found[] {
  const root = expressionOf(text);
  return root ? visit(root, {}, false, chunks) : [];
}

function visit(node: Expression, role: Role, isTight: boolean, chunks: Chunks): Found[] {
  const own = numbersOf(node, chunks);
  if (own) {
    const { values, ...form } = own;
    return [{ ...role, values, written: { from: node.from, to: node.to, isTight, ...form } }];
  }
  if (node.kind === 'call') return visitArguments(node, role, chunks);
  const children = childrenOf(node);
  if (node.kind !== 'binary' || '+-'.includes(node.operator)) {
    return children.flatMap((child) => visit(child, role, node.kind === 'negate', chunks));
  }
  const name = role.name && `${role.name} ${children.some(isSpeed) ? 'per speed' : 'factor'}`;
  return children.flatMap((child) =>
    visit(child, role.isFactor ? role : { name, isFactor: true }, true, chunks),
  );
}

/** A number, a draw among numbers, or a number that follows the speed. */
function numbersOf(
  node: Expression,
  chunks: Chunks,
): ({ values: number[] } & Pick<Written, 'call' | 'speeds'>) | undefined {
  const literal = literalOf(node);
  if (literal) return { values: [literal.value] };
  if (node.kind === 'binary' && node.operator === '%' && isSpeed(node.right)) {
    const points = pointsOf(node.left, chunks);
    return points && { values: points.map(({ y }) => y), speeds: points.map(({ x }) => x) };
  }
  if (node.kind !== 'call' || Object.hasOwn(chunks, node.name)) return undefined;
  const drawn = isBuiltin(node.name) && BUILTINS[node.name].group === 'draw' && literalArguments(node);
  return drawn ? { values: drawn.map(({ value }) => value), call: node.name } : undefined;
}

function visitArguments({ name, args }: Call, role: Role, chunks: Chunks): Found[] {
  if (Object.hasOwn(chunks, name)) {
    const params = namesOf(chunks[name].params);
    return args.flatMap((arg, index) => {
      const measure = parameterMeasure(chunks[name], params[index]);
      return visit(arg, { name: `${name} ${params[index]}`, measure }, false, {});
    });
  }
  if (!isBuiltin(name) || name === 'mute') return [];
  return args.flatMap((arg, index) => {
    if (name === 'curve' && index % 2 === 0) return [];
    const { label, measure } = builtinArgument(name, index);
    // The ends of a slope, or an argument of min, are still whatever the call as a whole stands for.
    const isLevel = role.name !== undefined && (measure === 'shift' || measure === 'row');
    const isOwn = BUILTINS[name].group === 'terrain' && !isLevel;
    return visit(arg, isOwn ? { name: `${name} ${label}`, measure } : role, false, chunks);
  });
}

function isSpeed(node: Expression): boolean {
  return node.kind === 'name' && node.name === 'speed';
}
