// Rules compiled so that tiling a cell costs the same however many there are.
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, readPattern, type Pattern } from './neighbourhood';
import type { Outside, Rule, Variant } from './schema';

/**
 * A situation is all that a rule can see: a neighbourhood, in which squares beyond the map repeat the
 * nearest cell, plus one of these for each side on which the map ends.
 */
export const ENDS_ABOVE = 512;
export const ENDS_BELOW = 1024;
export const ENDS_LEFT = 2048;
export const ENDS_RIGHT = 4096;
export const SITUATIONS = 8192;

export interface RuleTable {
  rules: readonly Rule[];
  outside?: Outside;
}

export interface CompiledRule {
  index: number;
  /** The pattern under each transform that the rule allows, in the order tried. */
  poses: (Pattern & { flips: number })[];
  /** Weights are scaled so that `pickWeighted` counts them in thousandths. */
  variants: { id: number; weight: number }[];
  /** In ten-thousandths. */
  chance: number;
  through: boolean;
  /** Whether every flip that fits adds a tile, or only the first. */
  stack: boolean;
  outside: Outside;
}

/** A rule that matches a situation, with the flips of each tile that it would add, bottom one first. */
export interface Match {
  rule: CompiledRule;
  flips: number[];
}

export interface Lookup {
  rules: CompiledRule[];
  /** By situation, filled in on first use: the rules that can apply, in order. */
  matches: Match[][];
  /** By situation: what its cells always get, as a grid holds it, or else `UNSETTLED` plus the situation. */
  certain: Int32Array;
}

export const ALWAYS = 10_000;
/** The one bit that neither an id nor a flip uses. */
export const UNSETTLED = 0x10000000;

export function compileRules({ rules, outside = 'extend' }: RuleTable): Lookup {
  return {
    rules: rules.map((rule, index) => ({
      index,
      poses: transformsOf(rule).map((flips) => ({ flips, ...readPattern(rule.when, flips) })),
      variants: rule.tiles.map((tile) => ({ id: idOf(tile), weight: 10 * weightOf(tile) })),
      chance: Math.round((rule.chance ?? 1) * ALWAYS),
      through: rule.through ?? false,
      stack: (rule.through || rule.stack) ?? false,
      outside: rule.outside ?? outside,
    })),
    matches: Array(SITUATIONS),
    certain: new Int32Array(SITUATIONS).map((_, situation) => UNSETTLED + situation),
  };
}

export function idOf(tile: Variant): number {
  return typeof tile === 'number' ? tile : tile.id;
}

export function weightOf(tile: Variant): number {
  return typeof tile === 'number' ? 1 : (tile.weight ?? 1);
}

export function matchesAt(lookup: Lookup, situation: number): Match[] {
  return (lookup.matches[situation] ??= findMatches(lookup, situation));
}

/** The flips under which a rule's pattern fits, in the order tried. */
export function fittingFlips({ poses, outside }: CompiledRule, situation: number): number[] {
  const beyond = squaresBeyond(situation);
  const around =
    outside === 'land' ? situation | beyond : outside === 'water' ? situation & ~beyond : situation;
  const untestable = outside === 'none' ? beyond : 0;
  const fitting: number[] = [];
  for (const { care, land, flips } of poses) {
    if ((around & care) === land && !(care & untestable)) fitting.push(flips);
  }
  return fitting;
}

export function squaresBeyond(situation: number): number {
  return (
    (situation & ENDS_ABOVE && 0o444) |
    (situation & ENDS_BELOW && 0o111) |
    (situation & ENDS_LEFT && 0o700) |
    (situation & ENDS_RIGHT && 0o007)
  );
}

function findMatches({ rules, certain }: Lookup, situation: number): Match[] {
  const matches: Match[] = [];
  for (const rule of rules) {
    const flips = fittingFlips(rule, situation);
    if (flips.length === 0 || rule.chance === 0) continue;
    matches.push({ rule, flips: rule.stack ? flips : [flips[0]] });
    if (rule.through || rule.chance < ALWAYS) continue;
    if (matches.length === 1 && matches[0].flips.length === 1 && rule.variants.length === 1) {
      certain[situation] = (rule.variants[0].id + 1) | flips[0];
    }
    break;
  }
  if (matches.length === 0) certain[situation] = 0;
  return matches;
}

/** None, X, Y, XY; or the turns, clockwise. A flip with turns gives all eight, the diagonal ones last. */
function transformsOf({ flipX, flipY, rotate }: Rule): number[] {
  const mirrors = [0];
  if (flipX) mirrors.push(FLIP_X);
  if (flipY) mirrors.push(FLIP_Y);
  if (flipX && flipY) mirrors.push(FLIP_X + FLIP_Y);
  if (!rotate) return mirrors;
  const turns = [FLIP_DIAGONAL + FLIP_X, FLIP_X + FLIP_Y, FLIP_DIAGONAL + FLIP_Y];
  if (!flipX && !flipY) return [0, ...turns];
  const upright = [0, FLIP_X, FLIP_Y, FLIP_X + FLIP_Y];
  return [...upright, ...upright.map((flips) => flips + FLIP_DIAGONAL)];
}
