import { CHUNK_WIDTH, drawChunk, type CavePlan, type Chunk, type Join } from './chunk';
import { startIn } from './flight';

/** An endless cave, read a column at a time. Its memory is the few chunks about to be read. */
export interface CaveStream {
  /** The craft's y at the first column. */
  start: number;
  /** The column that `read` gives next. */
  column: number;
  /**
   * Settles the next column for good and gives the chunk that holds it, at `column & 127`. The rocks that start
   * in that column are settled too, but repair may still open the chunk's later columns.
   */
  read(): Chunk;
  /** Applies from the first chunk of which no column has been read. */
  setSpeed(speed: number): void;
}

export function createStream(
  plan: CavePlan,
  craftHeight: number,
  seed: number,
  speed: number,
  firstChunk = 0,
  join?: Join,
): CaveStream {
  let chunk = drawChunk(plan, seed, speed, firstChunk, join);
  const stream: CaveStream = {
    start: startIn(chunk.roof[0], chunk.floor[0], craftHeight),
    column: firstChunk * CHUNK_WIDTH,
    read() {
      if (stream.column++ >> 7 > chunk.index) chunk = drawChunk(plan, seed, speed, chunk.index + 1, chunk);
      return chunk;
    },
    setSpeed(next) {
      speed = next;
    },
  };
  return stream;
}
