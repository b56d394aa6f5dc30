import { CHUNK_WIDTH } from '../kernel/cave/terms';
import { drawStretch } from '../terrains/cave/stretch';
import type { Stretch } from '../core/course';
import { scheduleOf } from '../preset/slots';
import type { Preset } from '../preset/preset';

/** What was picked for one chunk or section. `entry` indexes a cave biome's `chunks`. */
export interface Picked {
  index: number;
  biome: string;
  entry?: number;
}

/** The picks for the chunks or sections numbered `from` up to `to`. */
function overview(request: Stretch & { preset: Preset; seed: number; speed: number }): Picked[] {
  const { preset, seed, speed, from, to } = request;
  if (preset.kind === 'cave') {
    const { spans } = drawStretch({ preset, seed, speed, from: from * CHUNK_WIDTH, to: to * CHUNK_WIDTH });
    return spans.map(({ index, biome, entry }) => ({ index, biome, entry }));
  }
  const runAt = scheduleOf(preset.biomes, seed, speed);
  return Array.from({ length: to - from }, (_, at) => ({
    index: from + at,
    biome: preset.biomes[runAt(from + at).biome].name,
  }));
}

export const previewJobs = { overview };
