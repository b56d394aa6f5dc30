import type { Tolerance } from '../../../core/course';
import { Refusal } from '../../../core/failure';
import { physicsOf, type Physics } from '../flight';
import type { CaveCraft } from '../schema';
import type { Rules } from './passage';

/** Heights times vertical speeds. One set of this many states takes 8 MB. */
const MOST_STATES = 2 ** 26;

/** Throws a `Refusal` if the physics are too fine to prove. */
export function rulesOf(craft: CaveCraft, height: number, { margin, hold }: Tolerance): Rules {
  const excess = describeExcess(craft, height);
  if (excess) throw new Refusal(excess);
  const physics = inCoarsestUnit(craft);
  const size = craft.height + 2 * margin;
  const heights = Math.max(0, height - size + 1) * physics.perPixel;
  return {
    ...physics,
    stride: Math.ceil(heights / 32) * 32,
    heights,
    rows: physics.maxFall + physics.maxRise + 1,
    paces: pacesOf(physics, hold),
    width: craft.width,
    size,
    margin,
    hold,
    height,
  };
}

export function describeExcess(craft: CaveCraft, height: number): string | undefined {
  const { perPixel, maxFall, maxRise } = inCoarsestUnit(craft);
  const states = height * perPixel * (maxFall + maxRise + 1);
  if (states <= MOST_STATES) return undefined;
  return (
    `This height and these physics make ${states} states of flight, and the limit is ${MOST_STATES}. ` +
    'Lower the height or the top speeds, or use multiples of 0.02 or 0.05.'
  );
}

function inCoarsestUnit(craft: CaveCraft): Physics & { perPixel: number } {
  const { gravity, lift, maxFall, maxRise } = physicsOf(craft);
  const unit = [gravity, lift, maxFall, maxRise].reduce(commonDivisor, 100);
  return {
    gravity: gravity / unit,
    lift: lift / unit,
    maxFall: maxFall / unit,
    maxRise: maxRise / unit,
    perPixel: 100 / unit,
  };
}

function pacesOf({ gravity, lift, maxFall, maxRise }: Physics, hold: number): number[] {
  const paces = new Set([0]);
  for (const v of paces)
    paces.add(Math.min(v + gravity * hold, maxFall)).add(Math.max(v - lift * hold, -maxRise));
  return [...paces].sort((a, b) => a - b);
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
