import type { Speed } from '../core/course';
import { speedAt } from '../terrains/common/speeds';
import { scheduleOf } from '../preset/slots';
import type { Preset } from '../terrains/preset';
import { terrainOf } from '../terrains/terrain';

/** How many chunks or sections are looked through for a biome. */
const FURTHEST_PLACE = 5000;

/** The distance at which each biome first comes up. One that never does at this speed is left out. */
export function findBiomes(preset: Preset, seed: number, speed: Speed): Map<string, number> {
  const { biomes } = preset;
  const schedule = scheduleOf(biomes, seed);
  const starts = new Map<string, number>();
  for (let index = 0; index < FURTHEST_PLACE && starts.size < biomes.length; index++) {
    const { biome } = schedule(index, speedAt(preset, speed, index));
    const { name } = biomes[biome];
    if (!starts.has(name)) starts.set(name, index * terrainOf(preset).pixelsInPart);
  }
  return starts;
}
