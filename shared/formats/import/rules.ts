import { Refusal } from '../../core/failure';
import { matchesAt } from '../../kernel/tiles/lookup';
import { lookupOf } from '../../tiles/compile';
import type { Rule } from '../../tiles/rule';
import { tileSet } from '../../tiles/schema';
import { EVERY_SITUATION } from '../../tiles/situations';
import type { Imported } from './foreign';
import { importLdtk } from './ldtk';
import { importTiled } from './tiled';

export const LARGEST_IMPORT = 32 * 2 ** 20;

export function isLdtk(text: string): boolean {
  return !text.trimStart().startsWith('<') && /"defs"\s*:/.test(text);
}

/** Reads an LDtk project or a Tiled tileset. `wanted` names a layer or a terrain set; the first if absent. */
export function importRules(file: string, text: string, wanted?: string): Imported {
  const imported = (isLdtk(text) ? importLdtk : importTiled)(file, text, wanted);
  const { error } = tileSet.safeParse({ tileset: imported.tileset, rules: imported.rules });
  if (error) throw new Refusal(`${file}: ${error.issues[0].message}`);
  return { ...imported, rules: dropIdleStacks(imported.rules) };
}

/** Most rules never get to place two flips at once, and read better without saying that they would. */
function dropIdleStacks(rules: Rule[]): Rule[] {
  const lookup = lookupOf({ rules });
  const stacking = new Set<number>();
  for (const situation of EVERY_SITUATION) {
    for (const { index, flips } of matchesAt(lookup, situation)) if (flips.length > 1) stacking.add(index);
  }
  return rules.map(({ stack, ...rule }, index) => (stack && stacking.has(index) ? { ...rule, stack } : rule));
}
