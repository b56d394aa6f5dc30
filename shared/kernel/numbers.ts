import { divideDown } from './primitives';

/** Beyond any wall, in any unit. */
export const FAR = 0x20000000;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function divideUp(a: number, b: number): number {
  return divideDown(a + b - 1, b);
}
