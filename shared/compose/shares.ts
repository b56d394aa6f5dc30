// How much of the course each biome really gets, and where none can be picked.
import { holds, hundredths, type Range } from '../core/numbers';
import { clamp } from '../kernel/numbers';
import { SPEED_LIMITS } from '../preset/common';
import type { Scheduled } from '../preset/slots';

export type Axis = 'speeds' | 'distance';

/** A part of an axis in which nothing changes, `from` up to but not including `to`. */
export interface Band {
  from: number;
  to: number;
  /** One for each biome. They are all 0 in a hole. */
  shares: number[];
}

/** A biome is picked by its weight, but then it stays for its length, so both count. */
export function sharesAt(biomes: readonly Scheduled[], speed: number, distance: number): number[] {
  const claims = biomes.map(({ weight, length, speeds, distance: parts }) =>
    (!speeds || holds(speeds, speed)) && (!parts || holds(parts, distance))
      ? weight * (length[0] + length[1])
      : 0,
  );
  const total = claims.reduce((sum, claim) => sum + claim, 0);
  return claims.map((claim) => (total > 0 ? claim / total : 0));
}

export function bandsBySpeed(biomes: readonly Scheduled[], distance: number): Band[] {
  const after = (speed: number): number => (hundredths(speed) + 1) / 100;
  const ends: Range = [SPEED_LIMITS[0], after(SPEED_LIMITS[1])];
  return bands(biomes, 'speeds', ends, after, (speed) => sharesAt(biomes, speed, distance));
}

export function bandsByDistance(biomes: readonly Scheduled[], speed: number): Band[] {
  const after = (distance: number): number => distance + 1;
  return bands(biomes, 'distance', [0, Infinity], after, (distance) => sharesAt(biomes, speed, distance));
}

export function isHole({ shares }: Band): boolean {
  return shares.every((share) => share === 0);
}

function bands(
  biomes: readonly Scheduled[],
  axis: Axis,
  ends: Range,
  after: (value: number) => number,
  sharesFrom: (value: number) => number[],
): Band[] {
  const thresholds = biomes.flatMap(({ [axis]: range }) =>
    range ? [range[0], range[1] === null ? ends[1] : after(range[1])] : [],
  );
  const cuts = [...new Set([...ends, ...thresholds.map((at) => clamp(at, ...ends))])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => ({ from: cuts[index], to, shares: sharesFrom(cuts[index]) }));
}
