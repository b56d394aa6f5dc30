// The editor's changes to a preset's tiles, as edits of its text that keep comments.
import { parseTree } from 'jsonc-parser';
import { namesOf } from '../core/names';
import { matchesAt } from '../kernel/tiles/lookup';
import { fittingFlips } from '../kernel/tiles/rules';
import { insertItem, setValue, setValues, valueAt, type Change } from '../preset/edit';
import { putTogether, takeApart } from '../preset/layout';
import { nodeAt } from '../preset/locate';
import type { Path } from '../preset/problems';
import { compileRules, lookupOf, type RuleTable } from './compile';
import type { Rule, TileSet, Variant } from './schema';
import { artOf, ownSet, rulesOf, type Tiled } from './sets';
import { EVERY_SITUATION } from './situations';

/** Where a new rule goes, counted once the rule that it `replaces` has gone. */
export interface Placing {
  rule: Rule;
  index: number;
  replaces?: number;
}

/** The set in which a biome's rules, or its sheet, are written: its own or the river's. */
export function setHolding(key: keyof TileSet, preset: Tiled, biome?: string): Path {
  return ownSet(preset, biome)?.[key] === undefined ? ['tiles'] : ['biomes', biome!, 'tiles'];
}

/** The preset as it would be with these rules in place of the ones that a biome uses. */
export function withRules<Preset extends Tiled>(
  preset: Preset,
  biome: string | undefined,
  rules: Rule[],
): Preset {
  const own = ownSet(preset, biome);
  if (!own?.rules) return { ...preset, tiles: { ...preset.tiles, rules } };
  return {
    ...preset,
    biomes: preset.biomes.map((each) => (each.name === biome ? { ...each, tiles: { ...own, rules } } : each)),
  };
}

/** Copies the built-in rules into the text, if they are the ones in use, so that they can be edited. */
export function writeOutRules(text: string, preset: Tiled, biome?: string): string {
  const path = [...setHolding('rules', preset, biome), 'rules'];
  return valueAt(preset, path) ? text : setValue(text, path, rulesOf(preset, biome).rules);
}

/** Ahead of every rule that could take one of its cells, but beneath decoration. */
export function placeToWin(table: RuleTable, rule: Rule): Placing {
  const lookup = lookupOf(table);
  const [compiled] = compileRules({ ...table, rules: [rule] });
  let index = table.rules.length;
  for (const situation of EVERY_SITUATION) {
    if (fittingFlips(compiled, situation).length === 0) continue;
    const rival = matchesAt(lookup, situation).find((match) => !match.rule.through);
    index = Math.min(index, rival?.index ?? index);
  }
  return replacingTwin(table, rule, index);
}

/** Last, for the cells that no other rule takes. */
export function placeAsFallback(table: RuleTable, rule: Rule): Placing {
  return replacingTwin(table, rule, table.rules.length);
}

/** A rule that also flips or turns its pattern serves other neighbourhoods too, so it is no twin. */
function replacingTwin({ rules }: RuleTable, rule: Rule, index: number): Placing {
  const twin = rules.findIndex(
    ({ when, through, flipX, flipY, rotate }) =>
      when.join() === rule.when.join() && !(through || flipX || flipY || rotate),
  );
  return twin < 0 ? { rule, index } : { rule, index: Math.min(index, twin), replaces: twin };
}

export function placeInList(
  rules: readonly Rule[],
  { rule, index, replaces = rules.length }: Placing,
): Rule[] {
  return rules.toSpliced(replaces, 1).toSpliced(index, 0, rule);
}

export function placeInText(text: string, path: Path, { rule, index, replaces }: Placing): string {
  if (replaces === index) return setValue(text, [...path, index], rule);
  const without = replaces === undefined ? text : setValue(text, [...path, replaces], undefined);
  return insertItem(without, path, index, rule);
}

/** Changes or removes each rule in its own place, so that comments stay with theirs. */
export function rewriteRules(
  text: string,
  path: Path,
  before: readonly Rule[],
  after: (Rule | undefined)[],
): string {
  const changed = setValue(
    text,
    path,
    before.map((rule, index) => after[index] ?? rule),
  );
  const node = nodeAt(parseTree(changed, [], { allowTrailingComma: true }), path)!;
  const layout = takeApart(changed, node);
  const members = layout.members.map((member, index) => (after[index] ? member : { ...member, body: '' }));
  return (
    changed.slice(0, node.offset) + putTogether(layout, members) + changed.slice(node.offset + node.length)
  );
}

/** Counts the ids of a sheet anew for `to` tiles a row, so that every rule keeps its art. */
export function renumberTiles(
  text: string,
  preset: Tiled,
  biome: string | undefined,
  from: number,
  to: number,
): string {
  const moved = (id: number): number => Math.floor(id / from) * to + (id % from);
  const move = (tile: Variant): Variant =>
    typeof tile === 'number' ? moved(tile) : { ...tile, id: moved(tile.id) };
  const art = artOf(preset, biome);
  const riverMoves = artOf(preset) === art;
  const changes: Change[] = [[[...setHolding('tileset', preset, biome), 'tileset', 'columns'], to]];
  for (const user of [undefined, ...namesOf(preset.biomes)]) {
    const { rules } = rulesOf(preset, user);
    const moves = artOf(preset, user) === art;
    const borrows = user !== undefined && !ownSet(preset, user)?.rules;
    // A biome that borrows the river's rules for another sheet needs a copy of its own from now on.
    if (borrows ? moves === riverMoves : !moves) continue;
    const path = user === undefined ? ['tiles', 'rules'] : ['biomes', user, 'tiles', 'rules'];
    changes.push([path, moves ? rules.map((rule) => ({ ...rule, tiles: rule.tiles.map(move) })) : rules]);
  }
  return setValues(text, changes);
}
