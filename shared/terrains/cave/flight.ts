import type { Control } from '../../kernel/controls';

/** The craft's top left corner and its downward speed, in hundredths of a pixel. */
export interface Flight {
  x: number;
  y: number;
  v: number;
}

/** One tick, in place. `speed` is in hundredths too. */
export function stepFlight(flight: Flight, pressed: boolean, control: Control, speed: number): void {
  flight.v = control.accelerate(control, flight.v, Number(pressed));
  flight.y += flight.v;
  flight.x += speed;
}
