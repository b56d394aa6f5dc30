// An expression after its names are looked up: plain data that is either linked to run here or printed
// into a standalone module.
import { curve } from './curve';
import * as forms from './evaluate';
import type { ChunkTerms, Form, Operation, Term } from './evaluate';
import * as operations from './operations';
import type { Expression } from './parse';
import { onceForBothSides, sumOf } from './shortcuts';

type OperationName = Exclude<keyof typeof operations, 'FRACTION'>;

const OPERATIONS: Record<OperationName, Operation> = { ...operations };
const MAKERS = { parameter: forms.parameter, draw: forms.draw };
const COMBINERS = { compose: forms.compose, choose: forms.choose, noise: forms.noise, curve };
const READERS = {
  position: forms.position,
  currentSpeed: forms.currentSpeed,
  currentDistance: forms.currentDistance,
};

export type Code =
  | { kind: 'number'; value: number }
  | { kind: 'read'; name: keyof typeof READERS }
  | { kind: 'make'; name: keyof typeof MAKERS; value: number }
  | { kind: 'apply'; name: OperationName; operands: Code[] }
  | { kind: 'combine'; name: keyof typeof COMBINERS; operands: Code[] }
  | { kind: 'call'; chunk: ChunkCode; place: number; operands: Code[] }
  | SourcedCode;

/** Remembers where some code was written. It changes nothing, and is there for watchers. */
export interface SourcedCode {
  kind: 'source';
  code: Code;
  node: Expression;
  source: Source;
  /** The chunk's parameter that this is, or is part of, the argument for, such as `tunnel.d`. */
  argument?: string;
}

/** An expression's text, and where it stands in the preset. */
export interface Source {
  text: string;
  path: readonly (string | number)[];
}

export interface ChunkCode {
  roof: Code;
  floor: Code;
  rocks: Code[][];
  /** Nodes in all of its expressions, and how many of them name each parameter. */
  size: number;
  uses: number[];
  /** Whether its roof and floor always have the same values, as those of a wave or a slope do. */
  parallel: boolean;
}

/** May wrap the term for a piece of source, to see or to replace its values. */
export type Watcher = (term: Term, code: Code) => Term;

export function link(code: Code, watch?: Watcher): Term {
  const term = linkUnwatched(code, watch);
  return watch ? watch(term, code) : term;
}

function linkUnwatched(code: Code, watch?: Watcher): Term {
  if (code.kind === 'number') return code.value;
  if (code.kind === 'read') return READERS[code.name];
  if (code.kind === 'make') return MAKERS[code.name](code.value);
  if (code.kind === 'source') return link(code.code, watch);
  const operands = code.operands.map((operand) => link(operand, watch));
  if (code.kind === 'call') {
    const call = forms.call(linkChunk(code.chunk, watch), code.place, ...operands);
    return code.chunk.parallel ? onceForBothSides(call) : call;
  }
  if (code.kind === 'combine') return (COMBINERS[code.name] as (...terms: Term[]) => Form)(...operands);
  if (code.name === 'add') return sumOf(operands[0], operands[1]);
  return [OPERATIONS[code.name], operands[0], operands[1], operands[2]];
}

function linkChunk({ roof, floor, rocks }: ChunkCode, watch?: Watcher): ChunkTerms {
  const linkedRocks = rocks.map((rock) => rock.map((code) => link(code, watch)));
  return [link(roof, watch), link(floor, watch), ...linkedRocks];
}
