// Runs an expression over a whole chunk at once, so that the cost of walking its tree is shared by every column.
import { multiply, ONE, toFixed, type Fixed } from '../../core/fixed';
import { hash } from '../../core/random';
import { FRACTION } from './operations';

export const CHUNK_WIDTH = 128;
/** One more than the columns: the value at p = 1 is what the next chunk is blended from. */
export const SAMPLES = 129;

/** A value for each sample, or one that holds for all of them. */
export type Values = Fixed | Int32Array;

export type Operation = (a: Fixed, b: Fixed, c: Fixed) => Fixed;
/** What cannot be said one column at a time, such as composing or calling a chunk. */
export type Form = (scope: Scope) => Values;
/** A compiled expression: a plain number, a form, or an operation with up to three operands. */
export type Term = number | Form | readonly [Operation, Term, Term?, Term?];
/** A compiled chunk. Each rock is its x, y, width and height. */
export type ChunkTerms = readonly [roof: Term, floor: Term, ...rocks: Term[][]];

export interface Scope {
  p: Values;
  speed: number;
  distance: number;
  /** What draws are hashed from: the chunk's place in the cave, and then the call's place in the shape. */
  key: number;
  /** A shape is run twice: 0 gives its roof and 1 its floor. */
  side: number;
  /** Collects the rocks of each chunk that is called. */
  rocks: Int32Array[][];
  args?: Form[];
}

export const POSITIONS = /* @__PURE__ */ Int32Array.from({ length: SAMPLES }, (_, column) => column * 512);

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

export function evaluate(term: Term | undefined = 0, scope: Scope): Values {
  if (typeof term === 'number') return toFixed(term);
  if (typeof term === 'function') return term(scope);
  const operation = term[0];
  const a = evaluate(term[1], scope);
  const b = evaluate(term[2], scope);
  const c = evaluate(term[3], scope);
  if (typeof a === 'number' && typeof b === 'number' && typeof c === 'number') return operation(a, b, c);
  const values = borrowValues();
  for (let i = 0; i < SAMPLES; i++) values[i] = operation(valueAt(a, i), valueAt(b, i), valueAt(c, i));
  return values;
}

export function valueAt(values: Values, sample: number): Fixed {
  return typeof values === 'number' ? values : values[sample];
}

export function position(scope: Scope): Values {
  return scope.p;
}

export function currentSpeed(scope: Scope): Values {
  return toFixed(scope.speed);
}

export function currentDistance(scope: Scope): Values {
  return Math.min(scope.distance, 32767) * ONE;
}

export function parameter(index: number): Form {
  return (scope) => scope.args![index](scope);
}

/** A fraction from 0 up to 1, the same in every column. */
export function draw(place: number): Form {
  return (scope) => hash(scope.key, place) & FRACTION;
}

/** A value from -1 up to 1 for each column. It belongs to the column and not to p, so `%` does not stretch it. */
export function jitter(place: number): Form {
  return (scope) => {
    const key = hash(scope.key, place);
    const values = borrowValues();
    for (let i = 0; i < SAMPLES; i++) values[i] = hash(key, i) >> 15;
    return values;
  };
}

export function compose(outer: Term, inner: Term): Form {
  return (scope) => evaluate(outer, { ...scope, p: evaluate(inner, scope) });
}

export function choose(share: Term, ...options: Term[]): Form {
  return (scope) => evaluate(options[multiply(options.length, evaluate(share, scope) as Fixed)], scope);
}

/** An argument is run wherever the chunk names it, at the p of that spot but with the caller's draws. */
export function call(chunk: ChunkTerms, place: number, ...args: Term[]): Form {
  const [roof, floor, ...rocks] = chunk;
  return (scope) => {
    const bound = args.map((arg) => (use: Scope) => evaluate(arg, { ...scope, p: use.p }));
    const inner = { ...scope, key: hash(scope.key, place), args: bound };
    if (scope.side) return evaluate(floor, inner);
    for (const rock of rocks) scope.rocks.push(rock.map((term) => spread(evaluate(term, inner))));
    return evaluate(roof, inner);
  };
}
