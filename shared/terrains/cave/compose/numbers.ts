// The numbers of a formula that get a slider each, and what to call them.
import { isBuiltin } from '../expression/builtins';
import { childrenOf, tokenize, type Expression } from '../expression/parse';
import { builtinArgument } from './scales';
import { pointsOf } from './slots';
import { literalArguments, literalOf, treeOf, type Call, type Literal } from './text';

/** The characters that fit beside a slider. */
const LEAD_UP = 9;

export interface LabelledNumber extends Literal {
  /** Absent for a number that only the text before it can tell from the others. */
  label?: string;
  /** Whether it is a value that the whole formula takes, so that the formula's scale suits it. */
  isResult?: boolean;
}

/** In the order in which they are written. None if the text has a slip in it. */
export function numbersIn(text: string): LabelledNumber[] {
  const root = treeOf(text);

  function visit(node: Expression, label?: string): LabelledNumber[] {
    const literal = literalOf(node);
    if (literal) return [{ ...literal, label }];
    const points = pointsAlong(node);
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

/** The values of `curve(…) % speed`, as the tuner writes it, or of one along the distance. */
function pointsAlong(node: Expression): LabelledNumber[] | undefined {
  if (node.kind !== 'binary' || node.operator !== '%' || node.right.kind !== 'name') return undefined;
  const axis = node.right.name;
  const literals = pointsOf(node.left, {}) && literalArguments(node.left as Call);
  return literals?.flatMap((literal, index) =>
    index % 2 === 0 ? [] : [{ ...literal, label: `at ${axis} ${literals[index - 1].value}` }],
  );
}

function argumentLabel(node: Expression, index: number): string | undefined {
  if (node.kind !== 'call' || !isBuiltin(node.name)) return undefined;
  return `${node.name} ${builtinArgument(node.name, index).label}`;
}
