// The numbers of a formula that get a slider each, and what to call them.
import { isBuiltin } from '../expression/builtins';
import { childrenOf, tokenize, type Expression, type Operator } from '../expression/parse';
import { builtinArgument } from './scales';
import { pointsOf } from './slots';
import { expressionOf, literalArguments, literalOf, type Call, type Literal } from './text';

/** The characters that fit beside a slider. */
const LEAD_UP = 9;

export interface LabelledNumber extends Literal {
  /** Absent for a number that only the text before it can tell from the others. */
  label?: string;
  /** Whether it is a value that the whole formula takes, so that the formula's scale suits it. */
  isResult?: boolean;
}

/**
 * In the order in which they are written. None if the text has a slip in it. `axis` is what the whole text is
 * read along, if a `%` outside it says so.
 */
export function numbersIn(text: string, axis?: string): LabelledNumber[] {
  const root = expressionOf(text);

  function visit(node: Expression, label?: string): LabelledNumber[] {
    const literal = literalOf(node);
    if (literal) return [{ ...literal, label }];
    const points =
      node.kind === 'binary'
        ? pointsAlong(node.left, axisOf(node.operator, node.right))
        : pointsAlong(node, node === root ? axis : undefined);
    if (points) return points.map((point) => ({ ...point, isResult: node === root }));
    return childrenOf(node).flatMap((child, index) => visit(child, argumentLabel(node, index)));
  }

  return root ? visit(root) : [];
}

/** The few whole tokens before a number. */
export function leadUpTo(text: string, { from }: Literal): string {
  const start = tokenize(text).find((token) => token.from >= from - LEAD_UP)!.from;
  return (start > 0 ? '…' : '') + text.slice(start, from);
}

/** The name in `% speed` or the like, which takes the place of p for what stands before it. */
export function axisOf(operator: Operator, operand: Expression): string | undefined {
  return operator === '%' && operand.kind === 'name' && operand.name !== 'p' ? operand.name : undefined;
}

/** The values of a curve such as the tuner's `curve(…) % speed`. */
function pointsAlong(curve: Expression, axis: string | undefined): LabelledNumber[] | undefined {
  if (axis === undefined || !pointsOf(curve, {})) return undefined;
  const literals = literalArguments(curve as Call)!;
  return literals.flatMap((literal, index) =>
    index % 2 === 0 ? [] : [{ ...literal, label: `at ${axis} ${literals[index - 1].value}` }],
  );
}

function argumentLabel(node: Expression, index: number): string | undefined {
  if (node.kind !== 'call' || !isBuiltin(node.name)) return undefined;
  return builtinArgument(node.name, index).label;
}
