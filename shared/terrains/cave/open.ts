import { refuseHole } from '../../preset/holes';
import { CHUNK_WIDTH, type Chunk } from './chunk';
import { joinBefore, planCave } from './plan';
import { repairBy } from './repair/repair';
import { repairRulesOf } from './repair/rules';
import type { CavePreset } from './schema';
import { createStream, type CaveStream } from './stream';

export interface CaveOptions {
  seed: number;
  speed: number;
  /** Turns repair off, whatever the preset says. */
  raw?: boolean;
  /** Starts here instead of at chunk 0, at once, with a `start` and a guarantee from this chunk's first column. */
  firstChunk?: number;
}

/** A preset's endless cave. Throws a `Refusal` if it has no biome for the speed, or if no repair can help. */
export function openCave(preset: CavePreset, { seed, speed, raw, firstChunk = 0 }: CaveOptions): CaveStream {
  refuseHole(preset, speed);
  const repair = preset.guarantee.repair && !raw ? repairBy(repairRulesOf(preset)) : undefined;
  const plan = { ...planCave(preset), craftHeight: preset.craft.height, repair };
  const stream = createStream(plan, seed, speed, firstChunk, joinBefore(plan, seed, speed, firstChunk));
  const { setSpeed } = stream;
  stream.setSpeed = (next) => {
    refuseHole(preset, next);
    setSpeed(next);
  };
  return stream;
}

/** Reads to the end of a chunk, and gives it with every column settled. */
export function readChunk(stream: CaveStream): Chunk {
  let chunk = stream.read();
  while (stream.column % CHUNK_WIDTH > 0) chunk = stream.read();
  return chunk;
}
