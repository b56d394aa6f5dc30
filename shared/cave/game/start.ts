import { CHUNK_WIDTH } from '../chunk';
import { openCave } from '../open';
import type { CavePreset } from '../schema';
import type { CaveStream } from '../stream';

/** Up to this chunk, a game reads the cave from its very start, so its repairs are exactly the preview's. */
const READ_WHOLE = 64;
/** Further along it reads this many chunks first, in which repair all but forgets where it began. */
const LEAD_IN = 8;

/** The cave for a game that starts at column `from`. The stream starts there or earlier. */
export function openCaveFor(preset: CavePreset, seed: number, speed: number, from: number): CaveStream {
  const chunk = Math.floor(from / CHUNK_WIDTH);
  return openCave(preset, { seed, speed, firstChunk: chunk < READ_WHOLE ? 0 : chunk - LEAD_IN });
}
