// How an input moves the craft across its course. The game, the proof and the simulated players share these.
// Places, speeds and physics are whole steps of a pixel, and time is in ticks.
import { clamp } from './numbers';

/** The numbers that a control has no use for are 0. */
export interface Control {
  /** Gives `v`, the speed across the course, after one more tick. `before` is the input of the tick before. */
  accelerate: (control: Control, v: number, input: number, before: number) => number;
  /** Inputs are numbered from 0. */
  inputs: number;
  /** Whether the next speed depends on the last, and on the input before. */
  inertia: boolean;
  latch: boolean;
  /** About how many speeds it can have. */
  speedCount: number;
  gravity: number;
  lift: number;
  impulse: number;
  maxFall: number;
  maxRise: number;
  steer: number;
}

/** Input 0 falls and 1 lifts. */
export function thrust(control: Control, v: number, input: number): number {
  return clamp(v + (input === 1 ? -control.lift : control.gravity), -control.maxRise, control.maxFall);
}

/** Input 1 jumps, if the input before was 0. */
export function tap(control: Control, v: number, input: number, before: number): number {
  return input > before ? -control.impulse : Math.min(v + control.gravity, control.maxFall);
}

/** Input 0 goes left or up, 1 straight on, and 2 right or down. */
export function steer(control: Control, _v: number, input: number): number {
  return (input - 1) * control.steer;
}
