import type { Control } from '../kernel/controls';
import type { Gaps, Table } from '../kernel/proof/track';

/** Some terrain as one craft meets it at one speed. Places across it are in steps of a pixel. */
export interface Course {
  control: Control;
  table: Table;
  /** The craft's place at tick 0. */
  start: number;
  gapsAt(tick: number): Gaps;
}

/** The craft at one tick. `input` is held on to the next. */
export interface Moment {
  across: number;
  input: number;
}
