import { TICKS_PER_SECOND } from '#shared/core/numbers';

/** After a stall the game slows down, rather than flying on unseen into a wall. */
const LONGEST_FRAME = 100;

/** Turns frames of any length into whole ticks. */
export class Clock {
  /** How far the picture is from the tick before the latest, 0, to the latest, 1. */
  blend = 1;

  /** How many ticks are due after a frame. `rate` is 1, or less for slow motion. */
  advance(milliseconds: number, rate: number): number {
    const time = this.blend + (Math.min(milliseconds, LONGEST_FRAME) * rate * TICKS_PER_SECOND) / 1000;
    const ticks = Math.floor(time);
    this.blend = time - ticks;
    return ticks;
  }

  /** Shows the latest tick exactly, and makes the next one due at once. */
  settle(): void {
    this.blend = 1;
  }
}
