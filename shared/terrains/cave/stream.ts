import { CHUNK_WIDTH, drawChunk, type CavePlan, type Chunk, type Join } from './chunk';
import { startIn } from './flight';
import type { Repair, Repairer } from './repair/repair';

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

export interface StreamPlan extends CavePlan {
  craftHeight: number;
  repair?: Repair;
}

export function createStream(
  plan: StreamPlan,
  seed: number,
  speed: number,
  firstChunk = 0,
  join?: Join,
): CaveStream {
  /** The chunk being read, and those that repair has looked ahead to. */
  let chunks: Chunk[];
  let repairer: Repairer | undefined;

  const chunkAt = (index: number): Chunk => {
    while (!chunks[index - chunks[0].index]) {
      const last = chunks.at(-1)!;
      chunks.push(drawChunk(plan, seed, last.speed, last.index + 1, last));
    }
    return chunks[index - chunks[0].index];
  };

  /** Each speed has a guarantee of its own, which starts at rest in the middle of the way in. */
  const begin = (index: number, before?: Join, entry?: Chunk): number => {
    chunks = [drawChunk(plan, seed, speed, index, before)];
    const { roof, floor } = entry ?? chunks[0];
    const column = entry ? CHUNK_WIDTH - 1 : 0;
    const start = startIn(roof[column], floor[column], plan.craftHeight);
    repairer = plan.repair?.(chunkAt, index * CHUNK_WIDTH, speed, start);
    return repairer?.start ?? start;
  };

  const stream: CaveStream = {
    start: begin(firstChunk, join),
    column: firstChunk * CHUNK_WIDTH,
    read() {
      const column = stream.column++;
      const last = chunks[0];
      if (column >> 7 > last.index) {
        if (speed !== last.speed) begin(last.index + 1, last, last);
        else {
          chunkAt(last.index + 1);
          chunks.shift();
        }
      }
      repairer?.settle(column);
      return chunks[0];
    },
    setSpeed(next) {
      speed = next;
    },
  };
  return stream;
}
