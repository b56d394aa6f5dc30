// Remembers which rules match each situation, so that tiling a cell costs the same however many there are.
import { fittingFlips, FULL_CHANCE, SITUATIONS, type TileRule } from './rules';

/** A rule that matches a situation, with its place in the list and the flips of each tile that it would add. */
export interface RuleMatch {
  rule: TileRule;
  index: number;
  flips: number[];
}

export interface TileLookup {
  rules: TileRule[];
  /** The matches of each situation met so far. */
  found: RuleMatch[][];
  /** By situation: its place in `found`, or -1. */
  places: Int32Array;
  /** By situation: the one tile that its cells always get, as a grid holds it, or `UNCERTAIN_TILE` plus the situation. */
  certain: Int32Array;
}

/** The one bit that neither an id nor a flip uses. */
export const UNCERTAIN_TILE = 0x10000000;

export function createTileLookup(rules: TileRule[]): TileLookup {
  const places = new Int32Array(SITUATIONS);
  const certain = new Int32Array(SITUATIONS);
  places.fill(-1);
  for (let situation = 0; situation < SITUATIONS; situation++)
    certain[situation] = UNCERTAIN_TILE + situation;
  return { rules, found: [], places, certain };
}

/** The rules that can apply, in order, down to the first that leaves nothing for later ones. */
export function matchesAt(lookup: TileLookup, situation: number): RuleMatch[] {
  if (lookup.places[situation] < 0) {
    const matches = findMatches(lookup.rules, situation);
    lookup.places[situation] = lookup.found.length;
    lookup.found.push(matches);
    lookup.certain[situation] = certainTile(matches, situation);
  }
  return lookup.found[lookup.places[situation]];
}

/** Whether no later rule gets a cell that this one matches. */
export function isFinalRule(rule: TileRule): boolean {
  return !rule.through && rule.chance === FULL_CHANCE;
}

function findMatches(rules: TileRule[], situation: number): RuleMatch[] {
  const matches: RuleMatch[] = [];
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    const flips = fittingFlips(rule, situation);
    if (flips.length === 0 || rule.chance === 0) continue;
    matches.push({ rule, index, flips });
    if (isFinalRule(rule)) break;
  }
  return matches;
}

function certainTile(matches: RuleMatch[], situation: number): number {
  if (matches.length === 0) return 0;
  const { rule, flips } = matches[0];
  if (!isFinalRule(rule) || rule.ids.length > 1 || flips.length > 1) return UNCERTAIN_TILE + situation;
  return (rule.ids[0] + 1) | flips[0];
}
