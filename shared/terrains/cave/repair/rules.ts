// What repair needs to know about a craft on an empty screen, which is the most that carving can give it.
import { Refusal } from '../../../core/failure';
import { remembering } from '../../../core/remember';
import { CHUNK_WIDTH } from '../chunk';
import { everyState, viableAt } from '../proof/backward';
import type { Rules } from '../proof/passage';
import { rulesOf } from '../proof/rules';
import { bitOf, hasState, heightOf } from '../proof/states';
import type { CavePreset } from '../schema';
import type { RepairRules } from './repair';

/** Time enough to cross most of a screen, so that a cliff can be met halfway. */
const SHORTEST_LOOKBACK = 64;
const MOST_HOLDS = 1000;

type Flown = Pick<CavePreset, 'craft' | 'height' | 'guarantee'>;

/** The one hopeless case that takes no search to see. */
export function describeMisfit({ craft, height, guarantee: { margin } }: Flown): string | undefined {
  const size = craft.height + 2 * margin;
  if (size <= height) return undefined;
  const what = margin > 0 ? `with its margin of ${margin} above and below, the craft` : 'the craft';
  return `No repair can help: ${what} is ${size} pixels tall, taller than the screen's ${height}.`;
}

/** Throws a `Refusal` if no repair can help. */
export function repairRulesOf(preset: Flown): RepairRules {
  const { craft, height, guarantee } = preset;
  const misfit = describeMisfit(preset);
  if (misfit) throw new Refusal(misfit);
  const rules = rulesOf(craft, height, guarantee);
  const steadiness = steadinessOf(rules);
  if (!steadiness) {
    throw new Refusal(
      `No repair can help: with a hold of ${rules.hold} and a margin of ${rules.margin}, this craft cannot stay on an empty screen ${height} pixels tall.`,
    );
  }
  const holds = Math.max(steadiness.holds, Math.ceil(SHORTEST_LOOKBACK / rules.hold));
  return { ...rules, lookback: holds * rules.hold, safeStart: steadiness.start };
}

/** Whatever lasts for `holds` can last for ever, as can a craft at rest at `start`. */
interface Steadiness {
  holds: number;
  start: number;
}

const steadinessOf = remembering((rules: Rules) => byBraking(rules) ?? bySearch(rules), 16, JSON.stringify);

function middleOf({ height, size, margin }: Rules): number {
  return margin + ((height - size) >> 1);
}

/** With room to brake from a full dive and from a full climb, one input or the other is always safe. */
function byBraking(rules: Rules): Steadiness | undefined {
  const { gravity, lift, maxFall, maxRise, hold } = rules;
  const dive = maxFall * hold + (maxFall * maxFall) / (2 * lift);
  const climb = maxRise * hold + (maxRise * maxRise) / (2 * gravity);
  if (dive + climb > (rules.height - rules.size) * rules.perPixel) return undefined;
  return { holds: Math.ceil(Math.max(maxFall / lift, maxRise / gravity) / hold), start: middleOf(rules) };
}

/** Drops the states that must crash within one hold, then within two, until no more do. */
function bySearch(rules: Rules): Steadiness | undefined {
  const empty = {
    roof: Array<number>(CHUNK_WIDTH).fill(0),
    floor: Array<number>(CHUNK_WIDTH).fill(rules.height),
    rocks: [],
  };
  const passage = { rules, course: () => empty, origin: 0, speed: 1 };
  const starts = Array.from({ length: rules.height - rules.size + 1 }, (_, y) => y + rules.margin);
  starts.sort((a, b) => Math.abs(a - middleOf(rules)) - Math.abs(b - middleOf(rules)));
  let lasting = everyState(passage);
  for (let holds = 0; holds < MOST_HOLDS; holds++) {
    const before = lasting;
    const longer = (lasting = viableAt(passage, 0, rules.hold, before));
    const start = starts.find((y) => hasState(longer, bitOf(rules, heightOf(rules, y), 0)));
    if (start === undefined) return undefined;
    if (longer.every((word, index) => word === before[index])) return { holds, start };
  }
  return undefined;
}
