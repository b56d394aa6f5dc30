import type { Buttons } from './buttons';
import type { Limits } from './players';

export interface Pilot {
  /** Looks at the screen and gives the buttons for the game's next step. */
  buttons(): Buttons;
}

/** The first pixel along the course that a player does not take in, given the first that is off screen. */
export function edgeOfSight({ lookAhead }: Limits, nose: number, offScreen: number): number {
  return lookAhead === 0 ? offScreen : nose + Math.ceil(((offScreen - nose) * lookAhead) / 100);
}

const CRASH = 30;
export const COMFORT = 8;

/** How much a pilot minds being this many pixels from something solid. Below zero is a crash. */
export function dread(clearance: number): number {
  if (clearance < 0) return CRASH - clearance;
  const nearness = COMFORT / (COMFORT + clearance);
  return nearness * nearness * nearness;
}
