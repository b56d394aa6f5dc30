// The arguments of a layer, each with what its control needs.
import { isBuiltin } from '../expression/builtins';
import type { Chunks } from '../expression/compile';
import { MOST_ARGUMENTS } from '../expression/lower';
import type { Expression } from '../expression/parse';
import { builtinArgument, parameterMeasure, type Measure } from './scales';
import { layersOf } from './stack';
import { literalArguments, printNumber, setArgument, textOf, type Call } from './text';

export interface Argument {
  label: string;
  measure?: Measure;
  /** The argument's text, or the default if the call leaves it out. */
  value: string;
}

/** None for a call that is not a chunk's or a terrain function's. Inside a chunk, pass no `chunks`. */
export function slotsOf(text: string, call: Call, chunks: Chunks): Argument[] {
  const { name, args } = call;
  if (Object.hasOwn(chunks, name)) {
    return chunks[name].params.map(({ name: label, default: fallback }, index) => ({
      label,
      measure: parameterMeasure(chunks[name], label),
      value: index < args.length ? textOf(text, args[index]) : printNumber(fallback),
    }));
  }
  if (!isBuiltin(name) || !builtinArgument(name, 0).measure) return [];
  return args.map((arg, index) => ({ ...builtinArgument(name, index), value: textOf(text, arg) }));
}

export function setSlot(text: string, layer: number, slot: number, value: string, chunks: Chunks): string {
  const call = layersOf(text)[layer].body as Call;
  const defaults = Object.hasOwn(chunks, call.name)
    ? chunks[call.name].params.map((param) => param.default)
    : [];
  return setArgument(text, call, slot, value, defaults);
}

export interface CurvePoint {
  x: number;
  y: number;
}

/** The control points of a `curve(…)` whose arguments are all plain numbers, in order. */
export function pointsOf(node: Expression, chunks: Chunks): CurvePoint[] | undefined {
  if (node.kind !== 'call' || node.name !== 'curve' || Object.hasOwn(chunks, 'curve')) return undefined;
  const numbers = literalArguments(node)?.map(({ value }) => value);
  if (!numbers?.every(Number.isFinite) || numbers.length % 2 !== 0) return undefined;
  if (numbers.length < 4 || numbers.length > MOST_ARGUMENTS) return undefined;
  return numbers.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: numbers[index + 1] }] : []));
}
