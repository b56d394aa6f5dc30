import { clamp } from '../../core/numbers';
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
  const { rules, origin } = passage;
  // The highest row that each column needs open. The floor is cut as a roof, upside down.
  const needs = [new Map<number, number>(), new Map<number, number>()];

  heights.forEach((y, later) => {
    const top = Math.floor(y / rules.perPixel) - rules.margin;
    const bottom = top + rules.size;
    const left = columnAt(passage, first + later);
    for (let x = left; x < left + rules.width; x++) {
      const chunk = chunkAt(x >> 7);
      [top, -bottom].forEach((need, side) => {
        if (need >= (side ? -chunk.floor[x & 127] : chunk.roof[x & 127])) return;
        needs[side].set(x, Math.min(need, needs[side].get(x) ?? need));
      });
      for (const rock of chunk.rocks) {
        const [above, below] = [top - rock.y, rock.y + rock.height - bottom];
        if (x < rock.x || x >= rock.x + rock.width || Math.max(above, below) >= rock.height) continue;
        if (below > above) rock.y = bottom + SLACK;
        rock.height = Math.max(above, below) - SLACK;
        if (rock.height < THINNEST_ROCK) rock.height = 0;
        chunk.touched = true;
      }
    }
  });

  needs.forEach((needed, side) => {
    const sign = side ? -1 : 1;
    const cuts: number[] = [];
    const from = Math.max(origin, columnAt(passage, first) - BEVEL);
    needed.forEach((need, x) => {
      for (let at = Math.max(from, x - BEVEL); at <= x + BEVEL; at++) {
        cuts[at - from] = Math.min(cuts[at - from] ?? Infinity, need - SLACK + (((at - x) * (at - x)) >> 3));
      }
    });
    cuts.forEach((cut, index) => {
      const chunk = chunkAt((from + index) >> 7);
      const wall = side ? chunk.floor : chunk.roof;
      const column = (from + index) & 127;
      if (cut >= sign * wall[column]) return;
      // The cut is left as rough as the wall was: a smooth wall's slope changes by at most 1 a column.
      const near = Math.min(column, 125);
      const grain = Math.min(Math.abs(wall[near] - 2 * wall[near + 1] + wall[near + 2]) >> 1, 2);
      wall[column] = clamp(sign * (cut - grain), 0, rules.height);
      chunk.touched = true;
    });
  });
}
