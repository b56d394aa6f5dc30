import { CHUNK_WIDTH, type Chunk } from '../chunk';
import type { Front } from '../proof/forward';
import { columnAt, findSolids, type Rules } from '../proof/passage';
import { advance, startStates } from '../proof/states';
import { BEVEL, carve } from './carve';
import { findWay } from './way';

export interface RepairRules extends Rules {
  /** Ticks, in whole holds. Whatever survives this long can be kept on the screen for ever. */
  lookback: number;
  /** A height from which the craft, at rest, can be kept on the screen for ever. */
  safeStart: number;
}

export interface Repairer {
  start: number;
  /** Works ahead until nothing at or before this column can change again. */
  settle(column: number): void;
}

export type Repair = (
  chunkAt: (index: number) => Chunk,
  origin: number,
  speed: number,
  start: number,
) => Repairer;

/**
 * Runs the exact proof a little ahead of the reader, so a cave that can be flown is never touched. When every
 * state has crashed, it goes back at least `lookback` ticks, carves a way from there, and proves on.
 */
export function repairBy(rules: RepairRules): Repair {
  return (course, origin, speed, start) => {
    const { hold, lookback } = rules;
    const passage = { rules, course, origin, speed };
    let anchor: Front = { tick: 0, states: startStates(rules, start) };
    let nextAnchor = anchor;
    let tick = 0;
    let states = anchor.states.slice();
    let spare = states.slice();

    const settle = (column: number): void => {
      // A cut reaches back by its bevel, and by the width of a rock that it trims.
      while (columnAt(passage, tick - 2 * lookback) <= column + BEVEL + CHUNK_WIDTH) {
        if (advance(rules, findSolids(passage, tick, hold), hold, states, spare)) {
          const spent = states;
          states = spare;
          spare = spent;
          tick += hold;
          if (tick % lookback > 0) continue;
          anchor = nextAnchor;
          nextAnchor = { tick, states: states.slice() };
        } else {
          const way = findWay(passage, anchor, tick + hold + lookback);
          // The last of a way was chosen with no thought for what follows, so it is left for a later repair.
          if (way) carve(passage, course, anchor.tick, way.slice(0, -lookback >> 1));
          // Only the start can be beyond help.
          else anchor.states = startStates(rules, (start += Math.sign(rules.safeStart - start)));
          nextAnchor = anchor;
          tick = anchor.tick;
          states = anchor.states.slice();
        }
      }
    };

    settle(origin);
    return { start, settle };
  };
}
