// What a field's unit says of its number: how it is shown, and how it changes with the screen and the rate.
import { pixelOf, toSteps } from '../core/numbers';
import type { FieldDescription } from './describe';

/** A unit's powers of the pixel and of the tick. */
const POWERS: Record<string, [pixels: number, ticks: number] | undefined> = {
  px: [1, 0],
  'px/tick': [1, -1],
  'px/tick²': [1, -2],
  ticks: [0, 1],
};

/** Enough to tell one step of a pixel from the next at any rate. */
export const FINEST = 0.00001;

/** How many times as many pixels the screen has across the course, and how many times as many ticks a second has. */
export interface Scaling {
  pixels: number;
  ticks: number;
}

/** What a number in this unit is multiplied by, to mean the same after the scaling. */
export function factorOf(unit: string | undefined, { pixels, ticks }: Scaling): number {
  const [ofPixels, ofTicks] = POWERS[unit ?? ''] ?? [0, 0];
  return pixels ** ofPixels * ticks ** ofTicks;
}

export function isPerTick(unit: string | undefined): unit is string {
  return unit?.startsWith('px/tick') === true;
}

export type Measured = Pick<FieldDescription, 'unit' | 'step' | 'rounded'>;

/** The nearest number to `value` that such a field takes. */
export function storable(value: number, { unit, step, rounded }: Measured): number {
  const grain = rounded && isPerTick(unit) ? FINEST : step;
  return +(Math.round(value / grain) * grain).toFixed(5);
}

/** A number in pixels and ticks as the flight counts it, which is in whole steps of a pixel. */
export function asFlown(value: number, rate: number): number {
  return toSteps(value, pixelOf(rate)) / pixelOf(rate);
}

/** Turns a field's numbers into those on show, and back. */
export interface Meter {
  unit: string | undefined;
  /** Of the number on show to the number in the file. */
  ratio: number;
  show(stored: number): number;
  store(shown: number): number;
}

export function plainMeter(unit?: string): Meter {
  return { unit, ratio: 1, show: (stored) => stored, store: (shown) => shown };
}

/** For a field in px/tick or px/tick². It shows the shortest number that means the same, so 980 stays 980. */
export function perSecondMeter(field: Measured, rate: number): Meter {
  const ratio = factorOf(field.unit, { pixels: 1, ticks: 1 / rate });
  const store = (shown: number): number => storable(shown / ratio, field);
  const show = (stored: number): number => {
    const nearby = [0, 1, 2].map((decimals) => +(stored * ratio).toFixed(decimals));
    return nearby.find((shown) => asFlown(store(shown), rate) === asFlown(stored, rate)) ?? nearby[2];
  };
  return { unit: field.unit?.replace('tick', 's'), ratio, show, store };
}
