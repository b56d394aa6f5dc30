import { holds, type OpenRange, type Range } from './numbers';
import { between, hash, pickWeighted } from './random';

/** What decides where a biome appears. A cave's chunks and a river's sections are both "places" here. */
export interface Scheduled {
  weight: number;
  length: Range;
  speeds?: OpenRange;
  distance?: OpenRange;
}

/** The places `from` up to but not including `to`, all of one biome. */
export interface BiomeRun<Biome> {
  biome: Biome;
  from: number;
  to: number;
}

export type Schedule<Biome> = (index: number, speed?: number) => BiomeRun<Biome>;

export function isEligible(biome: Scheduled, index: number, speed: number): boolean {
  return (!biome.speeds || holds(biome.speeds, speed)) && (!biome.distance || holds(biome.distance, index));
}

/**
 * The run that holds a place, walking on from an `earlier` one. Skipping ahead costs a few hashes per run and
 * no memory. A run ends early if the speed leaves its biome's range. Some biome must be eligible wherever it
 * is asked: see `findHole`.
 */
export function runAt<Biome extends Scheduled>(
  biomes: readonly Biome[],
  seed: number,
  index: number,
  speed: number,
  earlier?: BiomeRun<Biome>,
): BiomeRun<Biome> {
  function startRun(from: number): BiomeRun<Biome> {
    const key = hash(hash(seed, -2), from);
    const eligible = biomes.filter((biome) => isEligible(biome, from, speed));
    const biome = pickWeighted(key, eligible)!;
    return { biome, from, to: from + between(hash(key, 0), biome.length) };
  }

  let run = earlier && earlier.from <= index ? earlier : startRun(0);
  while (index >= run.to) run = startRun(run.to);
  return isEligible(run.biome, run.from, speed) ? run : startRun(index);
}

/** `runAt`, remembering where it last was. */
export function createSchedule<Biome extends Scheduled>(
  biomes: readonly Biome[],
  seed: number,
): Schedule<Biome> {
  let run: BiomeRun<Biome> | undefined;
  return (index, speed = 1) => (run = runAt(biomes, seed, index, speed, run));
}
