import { claimSlot, slotOf, type Ring } from '../../core/ring';
import { isSolid, type Chunk, type Rock } from './chunk';
import type { CaveStream } from './stream';

/** The columns on screen, in a ring: column `x` is at `slotOf(screen, x)` from `end - size` up to `end`. */
export interface CaveScreen extends Ring {
  roof: Int16Array;
  floor: Int16Array;
  /** The chunk of each column, for its index, speed, biome (`run.biome.name`) and `entry.index`. */
  chunks: Chunk[];
  /** Those that reach into the ring, from left to right. */
  rocks: Rock[];
}

/** A ring of `size` columns, filled from the stream up to column `end`. */
export function createScreen(stream: CaveStream, size: number, end = stream.column + size): CaveScreen {
  const [roof, floor] = [new Int16Array(size), new Int16Array(size)];
  const screen: CaveScreen = {
    size,
    end: stream.column,
    roof,
    floor,
    chunks: Array.from({ length: size }),
    rocks: [],
  };
  scrollTo(screen, stream, end);
  return screen;
}

/** Writes one slice for each column up to `end`, over the oldest. */
export function scrollTo(screen: CaveScreen, stream: CaveStream, end: number): void {
  const { rocks } = screen;
  while (screen.end < end) {
    const x = screen.end;
    const slot = claimSlot(screen);
    const chunk = stream.read();
    screen.roof[slot] = chunk.roof[x & 127];
    screen.floor[slot] = chunk.floor[x & 127];
    screen.chunks[slot] = chunk;
    for (let index = 0; index < chunk.rocks.length; index++) {
      const rock = chunk.rocks[index];
      if (rock.x === x && isSolid(rock)) rocks.push(rock);
    }
    while (rocks.length > 0 && rocks[0].x + rocks[0].width <= screen.end - screen.size) rocks.shift();
  }
}

/** Whether a box of whole pixels covers a solid one. Its columns must be in the ring. */
export function hits(screen: CaveScreen, x: number, y: number, width: number, height: number): boolean {
  const right = x + width;
  const bottom = y + height;
  for (let column = x; column < right; column++) {
    const slot = slotOf(screen, column);
    if (y < screen.roof[slot] || bottom > screen.floor[slot]) return true;
  }
  for (const rock of screen.rocks) {
    if (rock.x < right && x < rock.x + rock.width && rock.y < bottom && y < rock.y + rock.height) return true;
  }
  return false;
}
