// Runs an expression over a whole chunk at once, so that the cost of walking its tree is shared by every column.
import { toFixed, type Fixed } from '../../../core/fixed';
import { hash } from '../../../core/random';
import { FRACTION, multiply } from './operations';

export const CHUNK_WIDTH = 128;
/** One more than the columns: the value at p = 1 is what the next chunk is blended from. */
export const SAMPLES = 129;

/** A value for each sample, or one that holds for all of them. */
export type Values = Fixed | Int32Array;

export type Operation = (a: Fixed, b: Fixed, c: Fixed) => Fixed;
/** What cannot be said one column at a time, such as composing or calling a chunk. */
export type Form = (scope: Scope, p: Values) => Values;
/** A compiled expression: a plain number, a form, or an operation with up to three operands. */
export type Term = number | Form | readonly [Operation, Term, Term?, Term?];
/** A compiled chunk. Each rock is its x, y, width and height. */
export type ChunkTerms = readonly [roof: Term, floor: Term, ...rocks: Term[][]];

export interface Scope {
  /** What draws are hashed from: the chunk's place in the cave, and then the call's place in the shape. */
  key: number;
  drawing: Drawing;
  /** Inside a chunk: its arguments, and the scope that they were written in. */
  args?: Term[];
  outer?: Scope;
}

/** The chunk of the cave that is being drawn. */
export interface Drawing {
  index: number;
  speed: number;
  /** A shape is run twice: 0 gives its roof and 1 its floor. */
  side: number;
  /** Collects the rocks of each chunk that is called. */
  rocks: Int32Array[][];
}

export const POSITIONS = /* @__PURE__ */ new Int32Array(SAMPLES).map((_, column) => column * 512);

const scratch: Int32Array[] = [];
let scratchUsed = 0;

/** Values from earlier evaluations are overwritten after this. */
export function releaseValues(): void {
  scratchUsed = 0;
}

export function borrowValues(): Int32Array {
  return (scratch[scratchUsed++] ??= new Int32Array(SAMPLES));
}

export function spread(values: Values): Int32Array {
  return typeof values === 'number' ? borrowValues().fill(values) : values;
}

export function evaluate(term: Term | undefined = 0, scope: Scope, p: Values): Values {
  if (typeof term === 'number') return toFixed(term);
  if (typeof term === 'function') return term(scope, p);
  const operation = term[0];
  const a = evaluate(term[1], scope, p);
  const b = evaluate(term[2], scope, p);
  const c = evaluate(term[3], scope, p);
  if (typeof a === 'number' && typeof b === 'number' && typeof c === 'number') return operation(a, b, c);
  const values = borrowValues();
  const [first, second, third] = [a, b, c].map(spread);
  for (let i = 0; i < SAMPLES; i++) values[i] = operation(first[i], second[i], third[i]);
  return values;
}

export function valueAt(values: Values, sample: number): Fixed {
  return typeof values === 'number' ? values : values[sample];
}

export function position(_scope: Scope, p: Values): Values {
  return p;
}

export function currentSpeed(scope: Scope): Values {
  return toFixed(scope.drawing.speed);
}

export function currentDistance(scope: Scope): Values {
  return toFixed(Math.min(scope.drawing.index, 32767));
}

/** An argument is run wherever the chunk names it, at the p of that spot but with the caller's draws. */
export function parameter(index: number): Form {
  return (scope, p) => evaluate(scope.args![index], scope.outer!, p);
}

/** A fraction from 0 up to 1, the same in every column. */
export function draw(place: number): Form {
  return (scope) => hash(scope.key, place) & FRACTION;
}

/** Noise belongs to the column and not to p, so `%` does not stretch it. */
export function noise(share: Term, size: Term): Form {
  return (scope, p) => {
    const key = evaluate(share, scope, p) as Fixed;
    const sizes = spread(evaluate(size, scope, p));
    const values = borrowValues();
    for (let i = 0; i < SAMPLES; i++) values[i] = Math.floor((sizes[i] * (hash(key, i) >> 15)) / 65536);
    return values;
  };
}

export function compose(outer: Term, inner: Term): Form {
  return (scope, p) => evaluate(outer, scope, evaluate(inner, scope, p));
}

export function choose(share: Term, ...options: Term[]): Form {
  return (scope, p) =>
    evaluate(options[multiply(options.length, evaluate(share, scope, p) as Fixed)], scope, p);
}

export function call([roof, floor, ...rocks]: ChunkTerms, place: number, ...args: Term[]): Form {
  return (outer, p) => {
    const { drawing } = outer;
    const scope = { key: hash(outer.key, place), drawing, args, outer };
    if (drawing.side) return evaluate(floor, scope, p);
    for (const rock of rocks) drawing.rocks.push(rock.map((term) => spread(evaluate(term, scope, p))));
    return evaluate(roof, scope, p);
  };
}
