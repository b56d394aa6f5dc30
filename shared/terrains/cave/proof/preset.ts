import type { Span, Tolerance, Verdict } from '../../../core/course';
import { CHUNK_WIDTH, type Chunk } from '../chunk';
import { openCave, readChunk } from '../open';
import type { CavePreset } from '../schema';
import { spanAt, type CaveSpan } from '../stretch';
import type { TerrainRequest } from '../terrain';
import { prove } from './prove';
import { rulesOf } from './rules';

/** More than the longest hold can cover at the top speed, with the widest craft. */
const CHUNKS_KEPT = 16;

export interface PresetTrial extends TerrainRequest {
  /** What the proof asks for. Repair always works to the preset's own. */
  tolerance?: Tolerance;
  route?: boolean;
}

export type RepairedSpan = Span & Pick<CaveSpan, 'index' | 'entry'>;

/** `span` is the chunk that the craft's nose is in at a blockage. */
export type CaveVerdict = Verdict & { span?: CaveSpan };

/** Proves what the stream really gives, repairs included. Without a route, memory does not grow with length. */
export function proveCave(
  preset: CavePreset,
  trial: PresetTrial,
  onRepaired?: (span: RepairedSpan) => void,
): CaveVerdict {
  const { seed, speed, length, raw, route, tolerance = preset.guarantee } = trial;
  const stream = openCave(preset, { seed, speed, raw });
  const kept = route ? Infinity : CHUNKS_KEPT;
  const chunks: Chunk[] = [];

  function course(index: number): Chunk {
    while (stream.column <= index * CHUNK_WIDTH) {
      const from = stream.column;
      const chunk = readChunk(stream);
      chunks[chunk.index % kept] = chunk;
      const { run, entry, touched } = chunk;
      if (touched)
        onRepaired?.({
          from,
          to: stream.column,
          index: chunk.index,
          biome: run.biome.name,
          entry: entry.index,
        });
    }
    return chunks[index % kept];
  }

  const rules = rulesOf(preset.craft, preset.height, tolerance);
  const verdict = prove({ rules, course, origin: 0, speed }, stream.start, length, route);
  return verdict.flyable ? verdict : { ...verdict, span: blamedSpan(preset, seed, speed, verdict.blockedAt) };
}

export function blamedSpan(preset: CavePreset, seed: number, speed: number, blockedAt: number): CaveSpan {
  return spanAt(preset, seed, speed, blockedAt + preset.craft.width - 1);
}
