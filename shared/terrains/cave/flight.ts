// The flight model that the game, the proof and the simulated players share.
import { clamp, hundredths } from '../../core/numbers';
import type { CaveCraft } from './schema';

/** In whole hundredths of a pixel, or whole multiples of some coarser unit. */
export interface Physics {
  gravity: number;
  lift: number;
  maxFall: number;
  maxRise: number;
}

/** The craft's top left corner and its downward speed, in hundredths of a pixel. */
export interface Flight {
  x: number;
  y: number;
  v: number;
}

export function physicsOf({ gravity, lift, maxFall, maxRise }: CaveCraft): Physics {
  return {
    gravity: hundredths(gravity),
    lift: hundredths(lift),
    maxFall: hundredths(maxFall),
    maxRise: hundredths(maxRise),
  };
}

export function accelerate(v: number, pressed: boolean, physics: Physics): number {
  return clamp(v + (pressed ? -physics.lift : physics.gravity), -physics.maxRise, physics.maxFall);
}

/** One tick, in place. `speed` is in hundredths too. */
export function stepFlight(flight: Flight, pressed: boolean, physics: Physics, speed: number): void {
  flight.v = accelerate(flight.v, pressed, physics);
  flight.y += flight.v;
  flight.x += speed;
}

export function startIn(roof: number, floor: number, craftHeight: number): number {
  return (roof + floor - craftHeight) >> 1;
}
