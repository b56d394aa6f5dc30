import { findSolids, type Passage } from '../proof/passage';
import type { Front } from '../proof/forward';
import { moveFrom, overlapOf, type State } from '../proof/route';
import { hasState } from '../proof/states';

interface Way extends State {
  cost: number;
  heights: number[];
  before?: Way;
}

/**
 * Looks for the flight from a front to `end` that cuts through the least rock, and gives its height at each
 * tick. Only the cheapest way into each cell of a coarse grid of states is followed, so the work hardly depends
 * on the physics. If every way leaves the screen the grid is halved, down to single states: no flight is missed.
 */
export function findWay(passage: Passage, { tick: first, states }: Front, end: number): number[] | undefined {
  const { rules } = passage;
  const { stride, hold, margin, perPixel } = rules;
  const speeds = rules.maxFall + rules.maxRise + 1;
  const onScreen = (y: number): boolean =>
    y >= margin * perPixel && y < (rules.height + margin - rules.size + 1) * perPixel;

  for (let rows = 8; rows < 2 * (stride + speeds); rows *= 2) {
    // A move has to be long enough to leave its cell.
    const ticks = hold * Math.ceil(speeds / rows / Math.min(rules.gravity, rules.lift) / hold);
    let ways = new Map<number, Way>();
    const keep = (way: Way): void => {
      const cell = Math.floor((way.v * rows) / speeds) * rows * 4 + Math.floor((way.y * rows * 4) / stride);
      if (way.cost < (ways.get(cell)?.cost ?? Infinity)) ways.set(cell, way);
    };

    for (let bit = 0; bit < speeds * stride; bit++) {
      if (hasState(states, bit + 32)) {
        keep({ y: bit % stride, v: Math.floor(bit / stride) - rules.maxRise, cost: 0, heights: [] });
        bit += Math.floor(stride / rows / 4);
      } else if (!states[(bit >> 5) + 1]) bit |= 31;
    }
    for (let tick = first; tick < end; tick += ticks) {
      const solids = findSolids(passage, tick, ticks);
      const earlier = ways;
      ways = new Map();
      for (const before of earlier.values()) {
        for (const pressed of [false, true]) {
          const move = moveFrom(rules, before, pressed, ticks);
          const { y, v, heights } = move;
          if (heights.every(onScreen))
            keep({ y, v, heights, before, cost: before.cost + overlapOf(move, solids) });
        }
      }
    }
    let [way] = [...ways.values()].sort((a, b) => a.cost - b.cost);
    if (way) {
      const heights: number[] = [];
      for (; way.before; way = way.before) heights.splice(0, 1, ...way.heights);
      return heights;
    }
  }
  return undefined;
}
