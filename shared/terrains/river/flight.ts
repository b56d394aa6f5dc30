// The river's flight model, shared by the game, the proof and the simulated players.
import { hundredths } from '../../core/numbers';
import type { RiverCraft } from './schema';

/** Left, straight on or right. */
export type Steer = -1 | 0 | 1;

/** The craft's left edge, and how far upstream its tail is, in hundredths of a pixel. */
export interface Flight {
  x: number;
  y: number;
}

/** A river as the craft meets it. */
export interface Course {
  columns: number;
  cell: number;
  /** A row's cells, 1 for land. `undefined` beyond the map. */
  row(index: number): Uint8Array | undefined;
}

/** A route's character for each steer, at `steer + 1`. */
export const ROUTE_KEYS = 'L-R';

export function stepFlight(flight: Flight, craft: RiverCraft, speed: number, steer: Steer): void {
  flight.x += steer * hundredths(craft.steer);
  flight.y += hundredths(speed);
}

export function hasCrashed(course: Course, flight: Flight, craft: RiverCraft, margin = 0): boolean {
  const x = Math.floor(flight.x / 100) - margin;
  return touchesLand(course, x, Math.floor(flight.y / 100), craft.width + 2 * margin, craft.height);
}

/** Whether any pixel of a box is on land or beyond the map. `y` is its downstream edge. */
export function touchesLand(course: Course, x: number, y: number, width: number, height: number): boolean {
  const { cell } = course;
  for (let row = Math.floor(y / cell); row * cell < y + height; row++) {
    const cells = course.row(row);
    for (let column = Math.floor(x / cell); column * cell < x + width; column++) {
      if (cells?.[column] !== 0) return true;
    }
  }
  return false;
}
