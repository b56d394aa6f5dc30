import { basename, dirname, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '#shared/core/failure';
import { embedPng } from '#shared/files/dataUrl';
import { importRules, isLdtk, LARGEST_IMPORT } from '#shared/formats/import/rules';
import { printRules } from '#shared/formats/rulesFile';
import { readPng } from '../../electron/host/art';
import { reallyLiesWithin } from '../../electron/host/confine';
import { inputs, readText } from '../input';
import { fileOf, writeOutput } from '../output';
import { say } from '../terminal';

interface Options {
  layer?: string;
  set?: string;
  output?: string;
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('Read tile rules from an LDtk layer or a Tiled terrain set')
    .argument('<file>', 'an .ldtk, .tsx or .tsj file')
    .option('--layer <name>', 'the LDtk layer (default: the first with rules)')
    .option('--set <name>', 'the Tiled terrain set (default: the first)')
    .option('-o, --output <rules>', 'the rule set to write')
    .action(runImport);
}

async function runImport(file: string, { layer, set, output }: Options): Promise<void> {
  const text = await readText(file, LARGEST_IMPORT);
  const [option, wanted, misplaced] = isLdtk(text) ? ['--layer', layer, set] : ['--set', set, layer];
  if (misplaced !== undefined) throw new Refusal(`${file}: Use ${option} to choose from this kind of file.`);
  const { name, choices, tileset, rules, notes } = importRules(file, text, wanted);

  const folder = dirname(resolve((await fileOf(output)) ?? 'rules.json'));
  const image = tileset?.image && (await carryImage(file, tileset.image, folder));
  await writeOutput(output, printRules({ tileset: tileset && { ...tileset, image }, rules }, name));

  for (const note of notes) say(`${file}: ${note}`);
  say(`Imported ${rules.length} ${rules.length === 1 ? 'rule' : 'rules'} from "${name}".`);
  if (wanted === undefined && choices.length > 1) {
    say(
      `Use ${option} for another: ${choices
        .slice(1)
        .map((choice) => `"${choice}"`)
        .join(', ')}.`,
    );
  }
}

/**
 * A rule set reaches only images in its own folder, so one elsewhere is embedded. Someone else's file must not
 * carry off any picture that it names, so that one has to be under the file's folder or the current one.
 */
async function carryImage(file: string, image: string, folder: string): Promise<string> {
  const art = resolve(dirname(file), image.replaceAll('\\', '/'));
  inputs.add(art);
  if (await reallyLiesWithin(folder, art)) return relative(folder, art).replaceAll('\\', '/');
  const mayRead =
    (await reallyLiesWithin(resolve(dirname(file)), art)) || (await reallyLiesWithin(resolve(), art));
  const bytes = mayRead && (await readPng(art).catch(() => undefined));
  const advice = bytes ? 'so it is embedded' : `so put a copy of ${basename(art)} there`;
  say(`${file}: The image "${image}" is not in the rule set's folder, ${advice}.`);
  return bytes ? embedPng(bytes) : basename(art);
}
