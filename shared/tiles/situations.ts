// What rules see at one cell, and what comes of it, for the editor to count and explain.
import { clamp } from '../core/numbers';
import { ALWAYS, ENDS_ABOVE, ENDS_BELOW, ENDS_LEFT, ENDS_RIGHT, matchesAt, SITUATIONS } from './lookup';
import { squaresBeyond, type Lookup, type Match } from './lookup';
import { ALL_LAND, bitAt } from './neighbourhood';
import type { Outside } from './schema';
import { isLucky, type RowInPlace } from './tiling';

/** The 512 neighbourhoods, then each that can be seen at a map's edge. */
export const EVERY_SITUATION = Array.from({ length: SITUATIONS }, (_, situation) => situation).filter(
  (situation) =>
    (!(situation & ENDS_ABOVE) || (situation & 0o444) === (situation & 0o222) << 1) &&
    (!(situation & ENDS_BELOW) || (situation & 0o111) === (situation & 0o222) >> 1) &&
    (!(situation & ENDS_LEFT) || (situation & 0o700) === (situation & 0o070) << 3) &&
    (!(situation & ENDS_RIGHT) || (situation & 0o007) === (situation & 0o070) >> 3),
);

export function situationAt({ above, cells, below }: RowInPlace, column: number): number {
  const last = cells.length - 1;
  let situation =
    (above ? 0 : ENDS_ABOVE) |
    (below ? 0 : ENDS_BELOW) |
    (column > 0 ? 0 : ENDS_LEFT) |
    (column < last ? 0 : ENDS_RIGHT);
  for (let x = 0; x < 3; x++) {
    const at = clamp(column + x - 1, 0, last);
    situation |= bitAt(x, 2) * (4 * (above ?? cells)[at] + 2 * cells[at] + (below ?? cells)[at]);
  }
  return situation;
}

/** The neighbourhood that a rule with this `outside` compares with its pattern. */
export function seenWith(outside: Outside, situation: number): number {
  const beyond = squaresBeyond(situation);
  return (
    ALL_LAND & (outside === 'land' ? situation | beyond : situation & ~(outside === 'water' ? beyond : 0))
  );
}

/** The rules that give a cell its tiles once the dice are thrown, top one first. */
export function appliedAt(lookup: Lookup, situation: number, cellKey: number): Match[] {
  const applied: Match[] = [];
  let throws = 0;
  for (const match of matchesAt(lookup, situation)) {
    const { chance, through } = match.rule;
    if (chance < ALWAYS && !isLucky(cellKey, throws++, chance)) continue;
    applied.push(match);
    if (!through) break;
  }
  return applied;
}
