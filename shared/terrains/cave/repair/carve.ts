import { clamp } from '../../../core/numbers';
import type { Chunk } from '../chunk';
import { columnAt, type Passage } from '../proof/passage';

/** How many columns the rounded edge of a cut can spread to either side. */
export const BEVEL = 32;
/** A cut goes this much deeper than it must, so that more than one exact route fits through it. */
const SLACK = 2;
const THINNEST_ROCK = 3;

/** Opens just what a flight would hit, given its height at each tick from `first`. It never adds rock. */
export function carve(
  passage: Passage,
  chunkAt: (index: number) => Chunk,
  first: number,
  heights: number[],
): void {
  const { rules } = passage;
  const from = Math.max(passage.origin, columnAt(passage, first) - BEVEL);
  // The highest row that each column is opened to. The floor is cut as a roof, upside down.
  const cuts: number[][] = [[], []];

  heights.forEach((y, later) => {
    const top = Math.floor(y / rules.perPixel);
    const bottom = top + rules.size;
    const left = columnAt(passage, first + later);
    const last = left + rules.width - 1;
    const edges: number[] = [];
    for (let x = left; x <= last; x++) {
      const chunk = chunkAt(x >> 7);
      if (top < chunk.roof[x & 127]) edges[0] = top;
      if (bottom > chunk.floor[x & 127]) edges[1] = -bottom;
      for (const rock of chunk.rocks) {
        // A rock keeps the taller of its parts above and below the craft.
        const kept = Math.max(top - rock.y, rock.y + rock.height - bottom);
        if (x < rock.x || x >= rock.x + rock.width || kept >= rock.height) continue;
        if (kept > top - rock.y) rock.y = bottom + SLACK;
        rock.height = kept < THINNEST_ROCK + SLACK ? 0 : kept - SLACK;
        chunk.touched = true;
      }
    }
    edges.forEach((edge, side) => {
      for (let x = Math.max(from, left - BEVEL); x <= last + BEVEL; x++) {
        const away = Math.max(left - x, x - last, 0);
        cuts[side][x - from] = Math.min(
          cuts[side][x - from] ?? Infinity,
          edge - SLACK + ((away * away) >> 3),
        );
      }
    });
  });

  cuts.forEach((rows, side) =>
    rows.forEach((row, index) => {
      const chunk = chunkAt((from + index) >> 7);
      const column = (from + index) & 127;
      const wall = side ? chunk.floor : chunk.roof;
      // A cut is left as rough as the wall was: a smooth wall's slope changes by at most 1 a column.
      const near = Math.min(column, 125);
      const grain = Math.min(Math.abs(wall[near] - 2 * wall[near + 1] + wall[near + 2]) >> 1, 2);
      if (row >= (side ? -wall[column] : wall[column])) return;
      wall[column] = clamp(side ? grain - row : row - grain, 0, rules.height);
      chunk.touched = true;
    }),
  );
}
