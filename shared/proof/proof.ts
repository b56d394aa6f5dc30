import type { Motion } from '../kernel/craft';
import { flyMove } from '../kernel/proof/move';
import { createTrack, type State } from '../kernel/proof/track';
import { BLOCKED, createWitness, forgetBefore, UNDECIDED, type Witness } from '../kernel/proof/witness';
import type { Course, Moment } from './course';
import { searchFor } from './search';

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

  /** `open` gives the course afresh. Its ticks are asked for in order, and again only for the route of a craft that slides. */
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
    const { hold } = this.course.table;
    for (const { tick, input, after } of this.holds(from, to)) {
      for (
        let later = Math.max(0, from - tick);
        later < Math.min(hold, to - tick, this.end - tick);
        later++
      ) {
        yield { across: after(later).across, input };
      }
    }
  }

  /** The route's craft at a tick at which a hold begins. */
  motionAt(tick: number): Motion {
    const [{ after }] = this.holds(tick, tick + 1);
    const { across, mode, input } = after(0);
    return { across, v: this.course.table.modes[mode] >> 1, input };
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

  /** Flies the route's inputs again. `after` gives the craft some ticks into a hold, until the next is asked for. */
  private *holds(
    from: number,
    to: number,
  ): Generator<{ tick: number; input: number; after(ticks: number): State }> {
    const { table, gapsAt } = this.course;
    const track = createTrack(table, 0);
    // The route hits nothing, so only a craft that slides needs to see the walls.
    const end = table.slides ? this.end : 0;
    for (const piece of [...this.pieces, this.pieceBefore(Infinity)]) {
      if (piece.tick + piece.inputs.length * table.hold <= from) continue;
      let { tick, state } = piece;
      for (const input of piece.inputs) {
        if (tick >= Math.min(to, this.end)) return;
        track.first = tick;
        track.gaps = Array.from({ length: Math.min(table.hold + 1, end - tick) }, (_, later) =>
          gapsAt(tick + later),
        );
        const after = (ticks: number): State =>
          ticks > 0 ? flyMove(track, tick, ticks, end, state, input)! : state;
        if (tick + table.hold > from) yield { tick, input, after };
        state = after(table.hold);
        tick += table.hold;
      }
    }
  }

  private begin(): void {
    this.course = this.open();
    this.witness = createWitness(this.course.control, this.course.table, this.course.start);
    this.pieces = [];
  }

  private proveUpTo(end: number): void {
    const { witness, course } = this;
    const { gaps, first } = witness.track;
    while (first + gaps.length < end) gaps.push(course.gapsAt(first + gaps.length));
    const outcome = searchFor(course.table).advance(witness, end);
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
