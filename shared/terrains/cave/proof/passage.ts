import type { Walls } from '../chunk';
import type { Physics } from '../flight';

/** Gives a chunk's walls by its index. */
export type Course = (index: number) => Walls;

/**
 * The craft and its physics, in the coarsest unit that measures them exactly. A state is a height and a
 * vertical speed, and a set of states is a row of `stride` bits for each speed.
 */
export interface Rules extends Physics {
  perPixel: number;
  stride: number;
  /** How many heights keep the craft and its margin on the screen. 0 has the top of the margin in row 0. */
  heights: number;
  /** How many vertical speeds there are. */
  rows: number;
  /** The vertical speeds that a hold can start at. With a long hold, most are never met. */
  paces: number[];
  width: number;
  /** The craft's height with the margin on both sides. */
  size: number;
  margin: number;
  hold: number;
  /** The screen's. */
  height: number;
}

/** A course flown at one speed, with tick 0 at the column `origin`. */
export interface Passage {
  rules: Rules;
  course: Course;
  origin: number;
  speed: number;
  /** Where `findSolids` writes. Each passage has its own, since reading one course can run another's repair. */
  solids?: Solids;
}

/**
 * What is in the way over a few ticks, in threes: a tick, counted from the first of them, and the heights
 * from `top` up to `bottom` at which the craft crashes then. It is reused, so only `count` numbers hold.
 */
export interface Solids {
  list: number[];
  count: number;
}

const BEYOND = 9999;

export function columnAt({ origin, speed }: Passage, tick: number): number {
  return origin + Math.floor((tick * Math.round(speed * 100)) / 100);
}

/** Covers `tick` itself and the `ticks` after it. */
export function findSolids(passage: Passage, tick: number, ticks: number): Solids {
  const { rules, course } = passage;
  const solids = (passage.solids ??= { list: [], count: 0 });
  solids.count = 0;
  for (let later = 0; later <= ticks; later++) {
    const left = columnAt(passage, tick + later);
    const right = left + rules.width;
    let lowestRoof = 0;
    let highestFloor = rules.height;
    for (let x = left; x < right;) {
      const { roof, floor, rocks } = course(x >> 7);
      do {
        lowestRoof = Math.max(lowestRoof, roof[x & 127]);
        highestFloor = Math.min(highestFloor, floor[x & 127]);
      } while (++x < right && x & 127);
      for (const rock of rocks) {
        if (rock.height && rock.x < right && left < rock.x + rock.width)
          addSolid(solids, rules, later, rock.y, rock.y + rock.height);
      }
    }
    addSolid(solids, rules, later, -BEYOND, lowestRoof);
    addSolid(solids, rules, later, highestFloor, BEYOND);
  }
  return solids;
}

function addSolid(
  solids: Solids,
  { perPixel, size }: Rules,
  later: number,
  top: number,
  bottom: number,
): void {
  solids.list[solids.count++] = later;
  solids.list[solids.count++] = (top - size + 1) * perPixel;
  solids.list[solids.count++] = bottom * perPixel;
}
