import type { Tolerance } from '../../core/course';
import { Refusal } from '../../core/failure';
import { physicsOf } from '../flight';
import type { CaveCraft } from '../schema';
import type { Rules } from './passage';

/** Heights times vertical speeds. One set of this many states takes 8 MB. */
export const MOST_STATES = 2 ** 26;

/** Throws a `Refusal` if the physics are too fine to prove. */
export function rulesOf(craft: CaveCraft, height: number, tolerance: Tolerance): Rules {
  const rules = measure(craft, height, tolerance);
  const excess = describeExcess(craft, height);
  if (excess) throw new Refusal(excess);
  return rules;
}

export function describeExcess(craft: CaveCraft, height: number): string | undefined {
  const { perPixel, maxFall, maxRise } = measure(craft, height, { margin: 0, hold: 1 });
  const states = height * perPixel * (maxFall + maxRise + 1);
  if (states <= MOST_STATES) return undefined;
  return (
    `This height and these physics make ${states} states of flight, and the limit is ${MOST_STATES}. ` +
    'Lower the height or the top speeds, or use multiples of 0.02 or 0.05.'
  );
}

function measure(craft: CaveCraft, height: number, { margin, hold }: Tolerance): Rules {
  const { gravity, lift, maxFall, maxRise } = physicsOf(craft);
  const unit = [gravity, lift, maxFall, maxRise].reduce(commonDivisor, 100);
  const perPixel = 100 / unit;
  return {
    gravity: gravity / unit,
    lift: lift / unit,
    maxFall: maxFall / unit,
    maxRise: maxRise / unit,
    perPixel,
    stride: Math.ceil((height * perPixel) / 32) * 32,
    width: craft.width,
    size: craft.height + 2 * margin,
    margin,
    hold,
    height,
  };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
