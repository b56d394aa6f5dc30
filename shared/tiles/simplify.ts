// Makes a rule table shorter without changing what any cell gets, on any map and any seed.
import { findLiveRules } from './coverage';
import { ALWAYS, compileRules, fittingFlips, matchesAt } from './lookup';
import type { CompiledRule, Lookup, RuleTable } from './lookup';
import { readPattern, writePattern } from './neighbourhood';
import type { Rule } from './schema';
import { EVERY_SITUATION } from './situations';

/** The rule that settles a situation, and the last see-through or chancy rule tried there before it. */
interface Ending {
  situation: number;
  winner?: CompiledRule;
  flips: string;
  lastTried: number;
}

/** Gives each rule's replacement in its old place, or `undefined` for one that is no longer needed. */
export function simplifyRules(table: RuleTable): (Rule | undefined)[] {
  const lookup = compileRules(table);
  const live = findLiveRules(lookup);
  const kept = table.rules.map((rule, index) => (live.has(index) ? rule : undefined));
  const compiled = [...lookup.rules];
  const looks = compiled.map((rule) => JSON.stringify(rule.variants));
  const endings = EVERY_SITUATION.map((situation) => endingOf(lookup, situation));
  const isSure = (index: number): boolean => kept[index] !== undefined && settles(compiled[index]);

  /** The situations that `rule` would take over in its place, unless that would change one of them. */
  function takeOver(rule: CompiledRule): Ending[] | undefined {
    const taken: Ending[] = [];
    for (const ending of endings) {
      const { winner, situation } = ending;
      if (winner && winner.index < rule.index) continue;
      const flips = flipsOf(rule, situation);
      if (flips === '') continue;
      const same = winner && looks[winner.index] === looks[rule.index] && ending.flips === flips;
      if (!same || ending.lastTried > rule.index) return undefined;
      taken.push(ending);
    }
    return taken;
  }

  /** Stops a rule testing every square that it can, if that leaves some later rule with nothing to do. */
  function widen(index: number): void {
    let widest = { rule: kept[index]!, compiled: compiled[index], taken: takeOver(compiled[index])! };
    for (let bit = 1; bit <= 256; bit *= 2) {
      const { care, land } = readPattern(widest.rule.when);
      if (!(care & bit)) continue;
      const rule = { ...widest.rule, when: writePattern({ care: care & ~bit, land }) };
      const wider = { ...compileRules({ ...table, rules: [rule] }).rules[0], index };
      const taken = takeOver(wider);
      if (taken && taken.length > widest.taken.length) widest = { rule, compiled: wider, taken };
    }
    const taken = new Set(widest.taken);
    const busy = new Set(endings.filter((ending) => !taken.has(ending)).map(({ winner }) => winner?.index));
    const idle = widest.taken
      .map(({ winner }) => winner!.index)
      .filter((at) => at !== index && !busy.has(at));
    if (idle.length === 0) return;
    for (const at of idle) kept[at] = undefined;
    for (const ending of taken) ending.winner = widest.compiled;
    [kept[index], compiled[index]] = [widest.rule, widest.compiled];
  }

  /** Drops a rule if the next one down would give each of its cells the same. */
  function dropIfEchoed(index: number): void {
    const heirs = new Map<Ending, CompiledRule>();
    for (const ending of endings.filter(({ winner }) => winner?.index === index)) {
      const heir = compiled.find((rule, at) => at > index && kept[at] && flipsOf(rule, ending.situation));
      if (!heir || !settles(heir) || looks[heir.index] !== looks[index]) return;
      if (flipsOf(heir, ending.situation) !== ending.flips) return;
      heirs.set(ending, heir);
    }
    for (const [ending, heir] of heirs) ending.winner = heir;
    kept[index] = undefined;
  }

  for (const step of [dropIfEchoed, widen, dropIfEchoed]) {
    for (let index = 0; index < kept.length; index++) if (isSure(index)) step(index);
  }
  if (!giveSameTiles(table, { ...table, rules: kept.filter((rule) => rule !== undefined) })) {
    throw new Error('Simplifying would have changed a tile, so the rules were left as they are.');
  }
  return kept;
}

/** Compares two tables on all 512 neighbourhoods, and on each of them again at every edge of a map. */
function giveSameTiles(one: RuleTable, other: RuleTable): boolean {
  const [first, second] = [one, other].map((table) => {
    const lookup = compileRules(table);
    const effects = lookup.rules.map(({ variants, chance, through }) =>
      JSON.stringify([variants, chance, through]),
    );
    return (situation: number): string =>
      matchesAt(lookup, situation)
        .map(({ rule, flips }) => effects[rule.index] + flips)
        .join();
  });
  return EVERY_SITUATION.every((situation) => first(situation) === second(situation));
}

function settles({ through, chance }: CompiledRule): boolean {
  return !through && chance === ALWAYS;
}

function flipsOf(rule: CompiledRule, situation: number): string {
  return fittingFlips(rule, situation)
    .slice(0, rule.stack ? undefined : 1)
    .join();
}

function endingOf(lookup: Lookup, situation: number): Ending {
  const matches = matchesAt(lookup, situation);
  const last = matches.at(-1);
  if (!last || !settles(last.rule)) return { situation, flips: '', lastTried: -1 };
  return {
    situation,
    winner: last.rule,
    flips: last.flips.join(),
    lastTried: matches.at(-2)?.rule.index ?? -1,
  };
}
