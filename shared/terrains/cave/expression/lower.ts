// Looks up an expression's names, counts its arguments and gives each draw its place.
import { namesOf } from '../../../core/names';
import { hash } from '../../../kernel/random';
import { didYouMean } from '../../../preset/suggest';
import type { Parameter } from '../schema';
import { BUILTINS, isBuiltin, isVariable, signatureOf, VARIABLES, type BuiltinName } from './builtins';
import type { ChunkCode, Code, Source, SourcedCode } from './code';
import { ExpressionError, type Expression, type Operator, type TextRange } from './parse';
import { apply, POSITION, RECIPES, ZERO } from './recipes';

export const MOST_ARGUMENTS = 64;

type Call = Extract<Expression, { kind: 'call' }>;

/** What an expression can name: a chunk's own see its parameters, and a shape can call chunks. */
export interface Surroundings {
  source: Source;
  params: readonly string[];
  chunks: Readonly<Record<string, { params: readonly Parameter[] }>>;
  /** Absent inside a chunk. */
  codeOf?: (chunk: string) => ChunkCode;
  /** The places that draws and calls have taken, so that no two share one. */
  taken: Set<number>;
  /** Is shown every piece, muted or not. */
  onCode?: (code: SourcedCode) => void;
}

const OPERATIONS = { '+': 'add', '-': 'subtract', '*': 'multiply', '/': 'divide' } as const;

/**
 * A draw's place comes from the way to it: which term of a sum, which factor of that term, which argument.
 * So changing a number, or adding a layer at the end, leaves every other draw as it was.
 */
export function lower(root: Expression, field: number, around: Surroundings): Code {
  const { source, params, chunks, codeOf, taken, onCode } = around;
  let argument: string | undefined;

  function visit(node: Expression, way: number): Code {
    const code: SourcedCode = { kind: 'source', code: translate(node, way), node, source, argument };
    onCode?.(code);
    return code;
  }

  function translate(node: Expression, way: number): Code {
    switch (node.kind) {
      case 'number':
        return { kind: 'number', value: node.value };
      case 'name':
        return lookUp(node.name, node);
      case 'group':
        return visit(node.inner, way);
      case 'negate':
        if (node.operand.kind === 'number') return { kind: 'number', value: -node.operand.value };
        return apply('subtract', ZERO, visit(node.operand, way));
      case 'binary': {
        const [term, factor] = countOperators(node);
        const operands = [visit(node.left, way), visit(node.right, hash(hash(way, term), factor))];
        if (!isSum(node.operator) && isMute(node.right)) return operands[0];
        if (node.operator === '%') return { kind: 'combine', name: 'compose', operands };
        return apply(OPERATIONS[node.operator], ...operands);
      }
      case 'call':
        if (callsChunk(node.name)) return callChunk(node, way);
        if (isBuiltin(node.name)) return callBuiltin(node.name, node, way);
        throw new ExpressionError(whyNotCallable(node.name), nameOf(node));
    }
  }

  /** A designer's chunk wins over a built-in function of the same name wherever a chunk can be called. */
  function callsChunk(name: string): boolean {
    return codeOf !== undefined && argument === undefined && Object.hasOwn(chunks, name);
  }

  function isMute(node: Expression): boolean {
    if (node.kind === 'group') return isMute(node.inner);
    return node.kind === 'call' && node.name === 'mute' && !callsChunk('mute');
  }

  function lookUp(name: string, at: TextRange): Code {
    if (name === 'p') return POSITION;
    if (isVariable(name))
      return { kind: 'read', name: name === 'speed' ? 'currentSpeed' : 'currentDistance' };
    if (params.includes(name)) return { kind: 'make', name: 'parameter', value: params.indexOf(name) };
    if (callsChunk(name)) throw new ExpressionError(`"${name}" is a chunk. Write ${name}().`, at);
    if (isBuiltin(name)) {
      throw new ExpressionError(`"${name}" is a function. Write ${signatureOf(name, BUILTINS[name])}.`, at);
    }
    const hint = didYouMean(name, [...params, ...Object.keys(VARIABLES)]);
    throw new ExpressionError(`Unknown name "${name}".${hint}`, at);
  }

  function callBuiltin(name: BuiltinName, node: Call, way: number): Code {
    const { params: wanted, repeats } = BUILTINS[name];
    const extra = node.args.length - wanted.length;
    if (repeats ? extra < 0 || extra % repeats !== 0 : extra !== 0) {
      const count = `${repeats ? 'at least ' : ''}${counted(wanted.length)}${repeats === 2 ? ', in pairs' : ''}`;
      throw new ExpressionError(`${signatureOf(name, BUILTINS[name])} takes ${count}.`, node);
    }
    if (node.args.length > MOST_ARGUMENTS) {
      throw new ExpressionError(`A call can have at most ${MOST_ARGUMENTS} arguments.`, node);
    }
    const args = node.args.map((arg, index) => visit(arg, name === 'mute' ? way : wayToArgument(way, index)));
    return RECIPES[name](args, () => takePlace(way));
  }

  function callChunk(node: Call, way: number): Code {
    const defaults = chunks[node.name].params;
    if (node.args.length > defaults.length) {
      const signature = signatureOf(node.name, { params: namesOf(defaults) });
      const most = defaults.length > 0 ? `at most ${counted(defaults.length)}` : 'no arguments';
      throw new ExpressionError(`${signature} takes ${most}.`, node.args[defaults.length]);
    }
    const operands = defaults.map(({ name, default: value }, index): Code => {
      argument = `${node.name}.${name}`;
      return index < node.args.length
        ? visit(node.args[index], wayToArgument(way, index))
        : { kind: 'number', value };
    });
    argument = undefined;
    return { kind: 'call', chunk: codeOf!(node.name), place: takePlace(way), operands };
  }

  function whyNotCallable(name: string): string {
    if (params.includes(name) || isVariable(name))
      return `"${name}" is not a function. Write ${name} * (…) to multiply.`;
    if (Object.hasOwn(chunks, name)) {
      return codeOf
        ? `The chunk "${name}" cannot be an argument of another. Add the two with +.`
        : `The chunk "${name}" can only be called from a biome's shape.`;
    }
    const inShape = codeOf && argument === undefined;
    const known = [...(inShape ? Object.keys(chunks) : []), ...Object.keys(BUILTINS)];
    return `Unknown ${inShape ? 'chunk or function' : 'function'} "${name}".${didYouMean(name, known)}`;
  }

  /** Places are kept to 16 bits, since each one is written out in a standalone module. */
  function takePlace(way: number): number {
    let place = way >>> 16;
    while (taken.has(place)) place++;
    taken.add(place);
    return place;
  }

  return visit(root, hash(0, field));
}

function wayToArgument(way: number, index: number): number {
  return hash(way, -2 - index);
}

/** Which term an operator's right side is in, and which factor of it, counting along the left sides. */
function countOperators(node: Expression): [term: number, factor: number] {
  if (node.kind === 'group') return countOperators(node.inner);
  if (node.kind === 'negate') return countOperators(node.operand);
  if (node.kind !== 'binary') return [0, 0];
  const [term, factor] = countOperators(node.left);
  return isSum(node.operator) ? [term + 1, 0] : [term, factor + 1];
}

function isSum(operator: Operator): boolean {
  return operator === '+' || operator === '-';
}

function nameOf({ from, name }: Call): TextRange {
  return { from, to: from + name.length };
}

function counted(args: number): string {
  return args === 1 ? '1 argument' : `${args} arguments`;
}
