// How an input moves the craft across its course. The game, the proof and the simulated players share these.
import { clamp } from './numbers';

/** Its numbers are in steps of a pixel (see `PIXEL`) and ticks. Those that it has no use for are 0. */
export interface Control {
  /** Gives `v`, the speed across the course, after one more tick. */
  accelerate: (control: Control, v: number, input: number) => number;
  /** Inputs are numbered from 0. */
  inputs: number;
  /** Whether the next speed depends on the last. */
  inertia: boolean;
  gravity: number;
  lift: number;
  maxFall: number;
  maxRise: number;
  steer: number;
}

/** Input 0 falls and 1 lifts. */
export function thrust(control: Control, v: number, input: number): number {
  return clamp(v + (input === 1 ? -control.lift : control.gravity), -control.maxRise, control.maxFall);
}

/** Input 0 goes left, 1 straight on and 2 right. */
export function steer(control: Control, _v: number, input: number): number {
  return (input - 1) * control.steer;
}
