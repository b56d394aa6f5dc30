// Which biome each part has. A part is a chunk of a cave or a section of a river.
import { between, hash, pickIndex } from './random';

/** What decides where a biome appears. Both ends of each range count. */
export interface Slot {
  weight: number;
  /** How many parts a run of it lasts. */
  shortest: number;
  longest: number;
  /** The speeds and the parts at which it can be picked. */
  slowest: number;
  fastest: number;
  first: number;
  last: number;
}

/** The parts `from` up to but not including `to`, all of the biome with this index. */
export interface BiomeRun {
  biome: number;
  from: number;
  to: number;
}

/** The running totals of the weights that count at some part, and on to the part `until`. */
interface Odds {
  totals: number[];
  until: number;
}

/** What comes before part 0. */
export const NO_RUN: BiomeRun = { biome: 0, from: 0, to: 0 };

/**
 * The run that holds a part, walking on from an `earlier` run. Skipping ahead costs a few hashes a run and no
 * memory. A run ends early if the speed leaves its biome's range. Some biome must be eligible wherever it is asked.
 */
export function runAt(slots: Slot[], seed: number, part: number, speed: number, earlier: BiomeRun): BiomeRun {
  let run = earlier;
  if (part < run.to && !isEligible(slots[run.biome], run.from, speed))
    run = { biome: 0, from: part, to: part };
  let odds: Odds = { totals: [], until: -1 };
  while (part >= run.to) {
    const from = run.to;
    if (from > odds.until) odds = oddsAt(slots, from, speed);
    const key = hash(hash(seed, -2), from);
    const biome = pickIndex(key, odds.totals);
    run = { biome, from, to: from + between(hash(key, 0), slots[biome].shortest, slots[biome].longest) };
  }
  return run;
}

function isEligible(slot: Slot, part: number, speed: number): boolean {
  return speed >= slot.slowest && speed <= slot.fastest && part >= slot.first && part <= slot.last;
}

function oddsAt(slots: Slot[], part: number, speed: number): Odds {
  const odds: Odds = { totals: [], until: 0x7fffffff };
  let total = 0;
  for (const slot of slots) {
    if (isEligible(slot, part, speed)) total += slot.weight;
    odds.totals.push(total);
    if (part <= slot.last) odds.until = Math.min(odds.until, part < slot.first ? slot.first - 1 : slot.last);
  }
  return odds;
}
