// The river's flight model, shared by the game and the simulated players.
import { hundredths } from '../../core/numbers';
import { touchesLand, type RiverStream } from '../../kernel/river/river';
import type { RiverCraft } from './schema';

/** Left, straight on or right. */
export type Steer = -1 | 0 | 1;

/** The craft's left edge, and how far upstream its tail is, in hundredths of a pixel. */
export interface Flight {
  x: number;
  y: number;
}

/** A route's character for each steer, at `steer + 1`. */
export const ROUTE_KEYS = 'L-R';

export function stepFlight(flight: Flight, craft: RiverCraft, speed: number, steer: Steer): void {
  flight.x += steer * hundredths(craft.steer);
  flight.y += hundredths(speed);
}

export function hasCrashed(river: RiverStream, flight: Flight, { width, height }: RiverCraft): boolean {
  return touchesLand(river, Math.floor(flight.x / 100), Math.floor(flight.y / 100), width, height);
}

/** Of an even number of speeds, the slower of the middle two, at which a tank goes less far. */
export function middleSpeed({ speeds }: { speeds: number[] }): number {
  return speeds[(speeds.length - 1) >> 1];
}
