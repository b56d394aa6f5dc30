import type { Gaps, Table } from '../kernel/proof/track';

/** Some terrain as one craft meets it at one speed. Places across it are in steps of a pixel. */
export interface Course {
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

/**
 * The ticks of a flight through `length` pixels. The last is the first at which the craft's nose reaches the last
 * pixel, so that no wall hides there. `speed` is in hundredths.
 */
export function ticksThrough(length: number, craftLength: number, speed: number): number {
  return Math.max(0, Math.ceil(((length - craftLength) * 100) / speed)) + 1;
}
