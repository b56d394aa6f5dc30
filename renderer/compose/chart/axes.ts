// Both axes are logarithmic, since the thresholds that matter crowd at their starts.
import { scaleLog, scaleSymlog, type ScaleContinuousNumeric } from 'd3-scale';
import type { KeyboardEvent } from 'react';
import { clamp } from '#shared/kernel/numbers';
import { snap } from '#shared/terrains/cave/compose/scales';
import type { Axis as AxisKey } from '#shared/compose/shares';
import type { Range } from '#shared/core/numbers';
import { nudgeOf } from '../../editing/drag';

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

function along(
  scale: ScaleContinuousNumeric<number, number>,
  ends: Range,
  step: number,
): Pick<Axis, 'ends' | 'step' | 'placeOf' | 'valueAt'> {
  const placeOf = scale.domain(ends).clamp(true);
  return { ends, step, placeOf, valueAt: (place) => clamp(snap(placeOf.invert(place), step), ...ends) };
}

/** As many labels of a speed as fit in the smallest window. */
const MOST_TICKS = 4;

/** It runs to a power of two, so that a drag of the fastest speed seldom moves it. */
export function speedAxis([slowest, fastest]: Range): Axis {
  const ends: Range = [slowest, 2 ** Math.ceil(Math.log2(fastest))];
  const doublings = scaleLog().base(2).domain(ends).ticks().slice(1, -1);
  const ticks = doublings.filter((_, at) => doublings.length <= MOST_TICKS || at % 2 === 1);
  return { key: 'speeds', noun: 'speed', grain: 0.01, ticks, ...along(scaleLog(), ends, 0.05) };
}

/** The power of ten that the distance axis runs to. */
export function horizonOf(furthest: number): number {
  return clamp(Math.ceil(Math.log10(furthest + 2)), 3, 9);
}

export function distanceAxis(horizon: number): Axis {
  const end = 10 ** horizon;
  const ticks = scaleLog().domain([1, end]).ticks(horizon).slice(0, -1);
  return {
    key: 'distance',
    noun: 'distance',
    grain: 1,
    ticks,
    ...along(scaleSymlog().constant(3), [0, end], 1),
  };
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
