// Both axes are logarithmic, since the thresholds that matter crowd at their starts.
import type { KeyboardEvent } from 'react';
import { snap } from '#shared/terrains/cave/compose/scales';
import type { Axis as AxisKey } from '#shared/compose/shares';
import { clamp, type Range } from '#shared/core/numbers';
import { SPEED_LIMITS } from '#shared/preset/common';
import { nudgeOf } from '../drag';

export interface Axis {
  key: AxisKey;
  noun: string;
  /** A range that reaches the far end has no upper limit. */
  ends: Range;
  /** What a drag or an arrow key moves by. */
  step: number;
  /** From the last value of a range to the first that is outside it. */
  grain: number;
  ticks: number[];
  /** From 0 at the left to 1 at the right. */
  placeOf(value: number): number;
  valueAt(place: number): number;
}

function logarithmic(
  ends: Range,
  shift: number,
  step: number,
): Pick<Axis, 'ends' | 'step' | 'placeOf' | 'valueAt'> {
  const [from, to] = ends.map((end) => Math.log(end + shift));
  return {
    ends,
    step,
    placeOf: (value) => clamp((Math.log(value + shift) - from) / (to - from), 0, 1),
    valueAt: (place) => clamp(snap(Math.exp(from + clamp(place, 0, 1) * (to - from)) - shift, step), ...ends),
  };
}

export const SPEED_AXIS: Axis = {
  key: 'speeds',
  noun: 'speed',
  grain: 0.01,
  ticks: [0.5, 1, 1.5, 2, 3, 5],
  ...logarithmic(SPEED_LIMITS, 0, 0.05),
};

/** The power of ten that the distance axis runs to. */
export function horizonOf(furthest: number): number {
  return clamp(Math.ceil(Math.log10(furthest + 2)), 3, 9);
}

export function distanceAxis(horizon: number): Axis {
  const ticks =
    horizon === 3
      ? [2, 10, 30, 100, 300]
      : Array.from({ length: horizon - 1 }, (_, power) => 10 ** (power + 1));
  return { key: 'distance', noun: 'distance', grain: 1, ticks, ...logarithmic([0, 10 ** horizon], 3, 1) };
}

export function percent(place: number): string {
  return `${+(place * 100).toFixed(2)}%`;
}

/** Moves a value along its axis for an arrow key, Home or End. */
export function stepped(
  event: KeyboardEvent,
  { ends, step }: Axis,
  value: number,
  move: (to: number) => void,
): void {
  const nudge = nudgeOf(event);
  if (nudge) move(clamp(snap(value + (nudge.x - nudge.y) * step, step), ...ends));
  else if (event.key === 'Home' || event.key === 'End') move(ends[event.key === 'Home' ? 0 : 1]);
}
