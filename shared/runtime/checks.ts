import { hundredths } from '../core/numbers';
import { SPEED_LIMITS } from '../preset/common';
import { topSpeed, type Preset } from '../preset/preset';

export function checkWhole(name: string, value: number, low: number, high: number): number {
  if (Number.isInteger(value) && value >= low && value <= high) return value;
  throw new RangeError(`${name} must be a whole number from ${low} to ${high}, not ${value}.`);
}

/** Rounds to a hundredth, so that a game may work its speed out in floating point. */
export function checkSpeed(preset: Preset, speed: number): number {
  const rounded = hundredths(speed) / 100;
  if (rounded >= SPEED_LIMITS[0] && rounded <= topSpeed(preset)) return rounded;
  throw new RangeError(`The speed must be from ${SPEED_LIMITS[0]} to ${topSpeed(preset)}, not ${speed}.`);
}
