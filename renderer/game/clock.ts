/** After a stall the game slows down, rather than flying on unseen into a wall. */
const LONGEST_FRAME = 100;

/** An eased clock starts at this share of its pace, and gains the rest evenly over this many milliseconds. */
const FIRST_PACE = 0.2;
const EASE = 1000;

/** Turns frames of any length into whole ticks. */
export class Clock {
  /** How far the picture is from the tick before the latest, 0, to the latest, 1. */
  blend = 1;
  private eased = EASE;

  /** How many ticks are due after a frame. `rate` is the ticks in a second. */
  advance(milliseconds: number, rate: number): number {
    const before = this.eased;
    const frame = Math.min(milliseconds, LONGEST_FRAME);
    this.eased = Math.min(EASE, before + frame);
    const held = (this.eased - before) * (1 - FIRST_PACE) * (1 - (before + this.eased) / (2 * EASE));
    const time = this.blend + ((frame - held) * rate) / 1000;
    const ticks = Math.floor(time);
    this.blend = time - ticks;
    return ticks;
  }

  /** Whether to gather pace from here, which gives a player time to find the controls. The ticks are the same. */
  ease(wanted: boolean): void {
    this.eased = wanted ? 0 : EASE;
  }

  /** Shows the latest tick exactly, and makes the next one due at once. */
  settle(): void {
    this.blend = 1;
  }
}
