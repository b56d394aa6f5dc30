import { dirname, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '#shared/core/failure';
import { importRules, isLdtk, LARGEST_IMPORT } from '#shared/formats/import/rules';
import { printRules } from '#shared/tiles/files';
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

  const art = tileset?.image && resolve(dirname(file), tileset.image);
  if (art) inputs.add(art);
  const image = art && relative(dirname((await fileOf(output)) ?? '.'), art);
  await writeOutput(
    output,
    printRules({ tileset: tileset && { ...tileset, image: image?.replaceAll('\\', '/') }, rules }, name),
  );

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
