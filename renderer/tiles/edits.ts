// Each change to the rules is one step of the document's history.
import { insertItem, moveMember, setValue, setValues, type Change } from '#shared/preset/edit';
import type { Path } from '#shared/preset/problems';
import { rewriteRules, setHolding, writeOutRules } from '#shared/tiles/edit';
import type { Rule, TileSet } from '#shared/tiles/schema';
import { ownSet } from '#shared/tiles/sets';
import { simplifyRules } from '#shared/tiles/simplify';
import { edit } from '../state/document';
import { notify } from '../state/notices';
import { selectRule } from './state';
import type { Bench } from './useBench';

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

/** `change` gets a text that has the rules written out at `path`, and the sheet's columns stated. */
export function editRules(
  { preset, biome, art, sheet }: Bench,
  label: string,
  change: (text: string, path: Path) => string,
  mergeKey?: string,
): void {
  const columnsPath = [...setHolding('tileset', preset, biome), 'tileset', 'columns'];
  const prepare = (text: string): string => {
    const written = writeOutRules(text, preset, biome);
    const unstated = sheet && typeof art !== 'string' && art.columns === undefined;
    return unstated ? setValue(written, columnsPath, sheet.columns) : written;
  };
  edit(label, (text) => change(prepare(text), [...setHolding('rules', preset, biome), 'rules']), mergeKey);
}

/** `undefined` takes a field out of the rule. Quick changes to one field with `merge` are one undo step. */
export function changeRule(bench: Bench, index: number, fields: Partial<Rule>, merge = false): void {
  const rule = { ...bench.table.rules[index], ...fields };
  const mergeKey = merge ? `rule ${index} ${Object.keys(fields).join()}` : undefined;
  editRules(bench, 'Change rule', (text, path) => setValue(text, [...path, index], rule), mergeKey);
}

export function addRule(bench: Bench, index: number, rule: Rule): void {
  editRules(bench, 'Add rule', (text, path) => insertItem(text, path, index, rule));
  selectRule(index);
}

export function deleteRule(bench: Bench, index: number): void {
  editRules(bench, 'Delete rule', (text, path) => setValue(text, [...path, index], undefined));
  selectRule(undefined);
}

export function moveRule(bench: Bench, from: number, to: number): void {
  editRules(bench, 'Move rule', (text, path) => moveMember(text, path, from, to));
  selectRule(to);
}

export function deleteAllRules(bench: Bench): void {
  editRules(bench, 'Delete all rules', (text, path) => setValue(text, path, []));
  selectRule(undefined);
}

export function simplify(bench: Bench): void {
  const { rules } = bench.table;
  const simpler = simplifyRules(bench.table);
  const left = simpler.filter(Boolean).length;
  if (left === rules.length) return notify('No rule can be merged or dropped without changing a cell.');
  editRules(bench, 'Simplify rules', (text, path) => rewriteRules(text, path, rules, simpler));
  selectRule(undefined);
  notify(`${count(rules.length, 'rule')} became ${left}. All 512 neighbourhoods get the same tiles.`);
}

/** Where a new sheet and its rules go: to the biome if it has either of its own, and else to the river. */
function setInHand({ preset, biome }: Bench): Path {
  const own = ownSet(preset, biome);
  return own?.rules || own?.tileset ? ['biomes', biome, 'tiles'] : ['tiles'];
}

/** Sets these fields of the set in hand together, and removes those that are `undefined`. */
export function replaceSet(bench: Bench, label: string, fields: TileSet): void {
  const changes = Object.entries(fields).map(([key, value]): Change => [[...setInHand(bench), key], value]);
  edit(label, (text) => setValues(text, changes));
  selectRule(undefined);
}
