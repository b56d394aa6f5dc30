// What rules see at one cell, and what comes of it, for the editor to count and explain.
import { matchesAt, type RuleMatch, type TileLookup } from '../kernel/tiles/lookup';
import {
  ENDS_ABOVE,
  ENDS_BELOW,
  ENDS_LEFT,
  ENDS_RIGHT,
  FULL_CHANCE,
  SITUATIONS,
} from '../kernel/tiles/rules';
import { winsThrow } from '../kernel/tiles/tiling';

/** The 512 neighbourhoods, then each that can be seen at a map's edge. */
export const EVERY_SITUATION = Array.from({ length: SITUATIONS }, (_, situation) => situation).filter(
  (situation) =>
    (!(situation & ENDS_ABOVE) || (situation & 0o444) === (situation & 0o222) << 1) &&
    (!(situation & ENDS_BELOW) || (situation & 0o111) === (situation & 0o222) >> 1) &&
    (!(situation & ENDS_LEFT) || (situation & 0o700) === (situation & 0o070) << 3) &&
    (!(situation & ENDS_RIGHT) || (situation & 0o007) === (situation & 0o070) >> 3),
);

/** The rules that give a cell its tiles once the dice are thrown, top one first. */
export function appliedAt(lookup: TileLookup, situation: number, cellKey: number): RuleMatch[] {
  const applied: RuleMatch[] = [];
  let throws = 0;
  for (const match of matchesAt(lookup, situation)) {
    const { chance, through } = match.rule;
    if (chance < FULL_CHANCE && !winsThrow(cellKey, throws++, chance)) continue;
    applied.push(match);
    if (!through) break;
  }
  return applied;
}
