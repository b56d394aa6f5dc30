import type { Table } from '../kernel/proof/table';
import {
  BLOCKED,
  createWitness,
  flyTo,
  flyToBlockage,
  forgetBefore,
  UNDECIDED,
  type State,
  type Witness,
} from '../kernel/proof/witness';
import type { Course, Moment } from './course';

export const TICKS_AT_ONCE = 480;
const FIRST_MEMORY = 4096;

/** Some holds of the route: the state that they start from, and the input of each. */
interface RoutePiece {
  tick: number;
  state: State;
  inputs: Uint8Array;
}

/** The exact proof of one course, taken as far as it is asked. Without a route, memory does not grow with length. */
export class Proof {
  /** The first tick that no inputs survive, once it has been found. */
  fatalTick?: number;
  private course!: Course;
  private witness!: Witness;
  private pieces: RoutePiece[] = [];
  private memory = FIRST_MEMORY;

  /** `open` gives the course afresh. Its ticks are asked for in order, once each. */
  constructor(
    private readonly open: () => Course,
    private readonly keepsRoute = false,
  ) {
    this.begin();
  }

  /** Some inputs survive every tick before this one. */
  get end(): number {
    return this.witness.end;
  }

  /** Goes on until every tick before `end` is proved, or one is fatal, or it is late. */
  advance(end: number, isLate: () => boolean = () => false): this {
    while (this.end < end && this.fatalTick === undefined) {
      this.proveUpTo(Math.min(end, this.end + TICKS_AT_ONCE));
      if (isLate()) break;
    }
    return this;
  }

  /** The route, from tick `from` up to `to` or the end of what is proved. */
  *route(from = 0, to = Infinity): Generator<Moment> {
    const { table } = this.course;
    const end = Math.min(to, this.end);
    for (const piece of [...this.pieces, this.pieceBefore(Infinity)]) {
      if (piece.tick >= end || piece.tick + piece.inputs.length * table.hold <= from) continue;
      let { tick } = piece;
      for (const moment of replay(table, piece)) {
        if (tick >= from && tick < end) yield moment;
        tick++;
      }
    }
  }

  /** The whole route as text, with one of `keys` for the input that leads to each tick from tick 1. */
  spell(keys: string): string {
    const { hold } = this.course.table;
    const pieces = [...this.pieces, this.pieceBefore(Infinity)];
    const texts = pieces.map(({ inputs }) =>
      Array.from(inputs, (input) => keys[input].repeat(hold)).join(''),
    );
    return texts.join('').slice(0, Math.max(0, this.end - 1));
  }

  private begin(): void {
    this.course = this.open();
    this.witness = createWitness(this.course.table, this.course.start);
    this.pieces = [];
  }

  private proveUpTo(end: number): void {
    const { witness, course } = this;
    const { gaps, first } = witness.track;
    while (first + gaps.length < end) gaps.push(course.gapsAt(first + gaps.length));
    let outcome = flyTo(witness, end);
    if (outcome === BLOCKED) outcome = flyToBlockage(witness, end);
    if (outcome === BLOCKED) this.fatalTick = witness.end;
    else if (outcome === UNDECIDED) {
      // A fork was longer than the memory.
      this.memory *= 4;
      this.begin();
    } else if (gaps.length > 2 * this.memory) {
      if (this.keepsRoute) this.pieces.push(this.pieceBefore(end - this.memory));
      forgetBefore(witness, end - this.memory);
    }
  }

  private pieceBefore(tick: number): RoutePiece {
    const { states, track } = this.witness;
    const holds = Math.floor((tick - track.first) / track.table.hold);
    const inputs = Uint8Array.from(states.slice(1, holds + 1), ({ input }) => input);
    return { tick: track.first, state: states[0], inputs };
  }
}

function* replay({ inputs, hold, speeds, next, shifts }: Table, piece: RoutePiece): Generator<Moment> {
  let { across, mode } = piece.state;
  let v = speeds[mode];
  for (const input of piece.inputs) {
    const move = mode * inputs + input;
    for (let at = move * (hold + 1); at < move * (hold + 1) + hold; at++) {
      yield { across, v, input };
      v = shifts[at + 1] - shifts[at];
      across += v;
    }
    mode = next[move];
  }
}
