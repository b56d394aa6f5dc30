import { compileRules, matchesAt } from './lookup';
import type { Rule } from './schema';
import { EVERY_SITUATION } from './situations';

const MOST_POSES = 8;

/** Whether the rules can put more than `limit` tiles on one cell. */
export function stacksDeeperThan(rules: readonly Rule[], limit: number): boolean {
  const seeThrough = rules.filter((rule) => rule.through).length;
  if ((seeThrough + 1) * MOST_POSES <= limit) return false;
  const lookup = compileRules({ rules });
  return EVERY_SITUATION.some((situation) => {
    let [onTop, beneath] = [0, 0];
    for (const { rule, flips } of matchesAt(lookup, situation)) {
      if (rule.through) onTop += flips.length;
      else beneath = Math.max(beneath, flips.length);
    }
    return onTop + beneath > limit;
  });
}
