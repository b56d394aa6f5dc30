import type { Span, Stretch } from '../../core/course';
import { FORMAT_VERSION } from '../../preset/common';
import { CHUNK_WIDTH, drawChunk, isSolid, type Chunk, type Rock } from './chunk';
import { openCave, readChunk } from './open';
import { planCave } from './plan';
import { addRepairs } from './repair/changes';
import type { CaveCraft, CavePreset } from './schema';

/** What `thalweg generate` prints for a cave. A rock that starts within the length is given whole. */
export interface CaveTerrain {
  version: typeof FORMAT_VERSION;
  kind: 'cave-terrain';
  seed: number;
  speed: number;
  height: number;
  start: number;
  craft: CaveCraft;
  roof: number[];
  floor: number[];
  rocks: Rock[];
  spans: Span[];
  repairs: Stretch[];
}

export interface TerrainRequest {
  seed: number;
  speed: number;
  length: number;
  raw?: boolean;
}

export function caveTerrain(preset: CavePreset, { seed, speed, length, raw }: TerrainRequest): CaveTerrain {
  const stream = openCave(preset, { seed, speed, raw });
  const plan = planCave(preset);
  const terrain: CaveTerrain = {
    version: FORMAT_VERSION,
    kind: 'cave-terrain',
    seed,
    speed,
    height: preset.height,
    start: stream.start,
    craft: preset.craft,
    roof: [],
    floor: [],
    rocks: [],
    spans: [],
    repairs: [],
  };
  let before: Chunk | undefined;
  for (let from = 0; from < length; from += CHUNK_WIDTH) {
    const chunk = readChunk(stream);
    const to = Math.min(length, from + CHUNK_WIDTH);
    for (let column = 0; column < to - from; column++) {
      terrain.roof.push(chunk.roof[column]);
      terrain.floor.push(chunk.floor[column]);
    }
    terrain.rocks.push(
      ...chunk.rocks.filter((rock) => isSolid(rock) && rock.x < to).sort((a, b) => a.x - b.x),
    );
    terrain.spans.push({ from, to, biome: chunk.run.biome.name });
    if (chunk.touched)
      addRepairs(terrain.repairs, chunk, drawChunk(plan, seed, speed, chunk.index, before), to);
    before = chunk;
  }
  return terrain;
}
