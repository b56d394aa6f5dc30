// Turns rules as they are written into the plain data that the kernel runs.
import { createTileLookup, type TileLookup } from '../kernel/tiles/lookup';
import { FULL_CHANCE, type TileRule } from '../kernel/tiles/rules';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, readPattern } from './neighbourhood';
import type { Outside, Variant, Rule } from './rule';

export interface RuleTable {
  rules: readonly Rule[];
  outside?: Outside;
}

export function compileRules({ rules, outside = 'extend' }: RuleTable): TileRule[] {
  return rules.map((rule) => ({
    poses: transformsOf(rule).map((flips) => {
      const { care, land } = readPattern(rule.when, flips);
      return { care, land, flips };
    }),
    ids: rule.tiles.map(idOf),
    totals: totalsOf(rule.tiles),
    chance: Math.round((rule.chance ?? 1) * FULL_CHANCE),
    through: rule.through ?? false,
    stack: (rule.through || rule.stack) ?? false,
    outside: rule.outside ?? outside,
  }));
}

const lookups = new WeakMap<RuleTable['rules'], Partial<Record<Outside, TileLookup>>>();

/** Compiles a list of rules once for as long as it lives. */
export function lookupOf({ rules, outside = 'extend' }: RuleTable): TileLookup {
  if (!lookups.has(rules)) lookups.set(rules, {});
  return (lookups.get(rules)![outside] ??= createTileLookup(compileRules({ rules, outside })));
}

export function idOf(tile: Variant): number {
  return typeof tile === 'number' ? tile : tile.id;
}

export function weightOf(tile: Variant): number {
  return typeof tile === 'number' ? 1 : (tile.weight ?? 1);
}

/** In thousandths. Multiplying by 1,000 at once would round a few weights the other way, and change their tiles. */
function totalsOf(tiles: Variant[]): number[] {
  let total = 0;
  return tiles.map((tile) => (total += Math.round(weightOf(tile) * 10 * 100)));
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
