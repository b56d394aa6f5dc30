import { scheduleOf } from '../preset/slots';
import type { Preset } from '../terrains/preset';
import { terrainOf } from '../terrains/terrain';

/** How many chunks or sections are looked through for a biome. */
const FURTHEST_PLACE = 5000;

/** The distance at which each biome first comes up. One that never does at this speed is left out. */
export function findBiomes(preset: Preset, seed: number, speed: number): Map<string, number> {
  const { biomes } = preset;
  const schedule = scheduleOf(biomes, seed, speed);
  const starts = new Map<string, number>();
  for (let index = 0; index < FURTHEST_PLACE && starts.size < biomes.length;) {
    const { biome, to } = schedule(index);
    const { name } = biomes[biome];
    if (!starts.has(name)) starts.set(name, index * terrainOf(preset).pixelsInPart);
    index = to;
  }
  return starts;
}
