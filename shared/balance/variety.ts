// A few numbers for the start of each seed's terrain, to show how much one seed differs from the next.
import type { Speed } from '../core/course';
import { groupBy } from '../core/groups';
import type { Preset } from '../terrains/preset';
import { terrainOf } from '../terrains/terrain';

export interface SeedMeasures {
  seed: number;
  values: Record<string, number>;
  /** The biome that most of it is. */
  biome: string;
}

export function measureSeeds({
  preset,
  speed,
  seeds,
}: {
  preset: Preset;
  speed: Speed;
  seeds: number[];
}): SeedMeasures[] {
  return seeds.map((seed) => {
    const { spans, repairs, values } = terrainOf(preset).measure(seed, speed);
    const biomes = [...groupBy(spans, ({ biome }) => biome)];
    const [biome] = biomes.reduce((most, other) => (other[1].length > most[1].length ? other : most));
    return { seed, biome, values: { ...values, biomes: biomes.length, repairs: repairs.length } };
  });
}
