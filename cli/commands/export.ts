import { Option, type Command } from 'commander';
import { Refusal } from '#shared/core/failure';
import { GENERATOR_FORMATS } from '#shared/export/request';
import { deliver, gatherArt, refuseToReplace, runExport } from '../exporting';
import { loadPreset } from '../input';

interface Options {
  to: (typeof GENERATOR_FORMATS)[number];
  output?: string;
  objects?: boolean;
  tiles?: boolean;
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('Write the generator for use elsewhere')
    .argument('<preset>', 'a file or a built-in name')
    .addOption(
      new Option('--to <format>', 'a self-contained preset, an ES module, a playable page or a GDScript file')
        .choices(GENERATOR_FORMATS)
        .makeOptionMandatory(),
    )
    .option('--objects', 'js: add coins, depots and enemies')
    .option('--tiles', "js: add a river's tile rules")
    .option('-o, --output <file>', 'write here instead of to standard output')
    .action(exportPreset);
}

async function exportPreset(
  argument: string,
  { to: format, output, objects, tiles }: Options,
): Promise<void> {
  if ((objects || tiles) && format !== 'js') throw new Refusal('--objects and --tiles go with --to js.');
  const source = await loadPreset(argument);
  await refuseToReplace(argument, output);
  const art = await gatherArt(source, format);
  await deliver(await runExport({ format, preset: source.preset, art, objects, tiles }), output);
}
