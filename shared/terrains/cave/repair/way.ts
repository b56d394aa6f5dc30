import { findSolids, type Passage } from '../proof/passage';
import type { Front } from '../proof/forward';
import { moveFrom, overlapOf, type Move } from '../proof/route';
import { bitOf, hasState } from '../proof/states';

interface Way extends Move {
  cost?: number;
  before?: Way;
}

/**
 * Looks for the flight from a front to `end` that cuts through the least rock, and gives its height at each
 * tick. Only the cheapest way into each cell of a coarse grid of states is followed, so the work hardly depends
 * on the physics. If every way leaves the screen the grid is halved, down to single states: no flight is missed.
 */
export function findWay(passage: Passage, { tick: first, states }: Front, end: number): number[] | undefined {
  const { rules } = passage;
  const { hold, heights, rows } = rules;
  for (let cells = 8; cells < 2 * (heights + rows); cells *= 2) {
    // A move has to be long enough to leave its cell.
    const ticks = hold * Math.ceil(rows / cells / Math.min(rules.gravity, rules.lift) / hold);
    const cellHeight = Math.ceil(heights / cells / 4);
    let ways = new Map<number, Way>();
    const keep = (way: Way, cost: number): void => {
      const cell = Math.floor((way.v * cells) / rows) * heights + Math.floor(way.y / cellHeight);
      if (cost < (ways.get(cell)?.cost ?? Infinity)) ways.set(cell, way);
      way.cost = cost;
    };

    for (const v of rules.paces) {
      for (let y = 0; y < heights; y++) {
        const bit = bitOf(rules, y, v);
        if (!states[bit >> 5]) y |= 31;
        else if (hasState(states, bit)) {
          keep(moveFrom(rules, { y, v }, false, 0), 0);
          y += cellHeight - 1;
        }
      }
    }
    for (let tick = first; tick < end; tick += ticks) {
      const solids = findSolids(passage, tick, ticks);
      const earlier = ways;
      ways = new Map();
      for (const before of earlier.values()) {
        for (const pressed of [false, true]) {
          const way: Way = moveFrom(rules, before, pressed, ticks);
          way.before = before;
          if (way.heights.every((y) => y >= 0 && y < heights))
            keep(way, before.cost! + overlapOf(way, solids));
        }
      }
    }
    let [way] = [...ways.values()].sort((a, b) => a.cost! - b.cost!);
    if (way) {
      const flown: number[] = [];
      for (; way.before; way = way.before) flown.splice(0, 1, ...way.heights);
      return flown;
    }
  }
  return undefined;
}
