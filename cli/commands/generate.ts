import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import { DEFAULT_LENGTH } from '#shared/check/seeds';
import { FURTHEST_STRETCH } from '#shared/export/request';
import { deliver, gatherArt, refuseToReplace, runExport } from '../exporting';
import { checkSpeed, loadPreset } from '../input';
import { parseSeed, parseSpeed, wholeNumber } from '../options';

interface Options {
  seed?: number;
  speed?: number;
  length?: number;
  from?: number;
  raw?: boolean;
  format: 'json' | 'png' | 'tmj';
  output?: string;
  force?: boolean;
}

export function addGenerateCommand(program: Command): void {
  program
    .command('generate')
    .description('Write a stretch of terrain')
    .argument('<preset>', 'a file or a built-in name')
    .option('--seed <n>', "instead of the preset's, or a fresh one", parseSeed)
    .option('--speed <v>', "instead of the preset's first", parseSpeed)
    .option('--length <n>', 'columns of a cave or rows of a river', wholeNumber(1, FURTHEST_STRETCH))
    .option('--from <n>', 'png and tmj: the first column or row', wholeNumber(0, FURTHEST_STRETCH))
    .option('--raw', 'turn repair off')
    .addOption(
      new Option('--format <format>', 'a terrain file, a picture or a Tiled map')
        .choices(['json', 'png', 'tmj'])
        .default('json'),
    )
    .option('-o, --output <file>', 'write here instead of to standard output')
    .option('--force', 'tmj: replace a different sheet that is beside the map')
    .action(generate);
}

async function generate(argument: string, options: Options): Promise<void> {
  const source = await loadPreset(argument);
  const { preset } = source;
  const { length = DEFAULT_LENGTH[preset.kind], from = 0, raw, output } = options;
  await refuseToReplace(argument, output);
  const speed = checkSpeed(preset, options.speed ?? preset.speeds[0]);
  const given = options.seed ?? preset.seed;
  const seed = given ?? randomInt(1_000_000);
  if (given === undefined) console.error(`Seed ${seed}`);

  const format = options.format === 'json' ? 'terrain' : options.format;
  const art = await gatherArt(source, format);
  const name = basename(output ?? `${preset.kind}.${options.format}`);
  const exported = await runExport({ format, preset, art, seed, speed, raw, from, to: from + length, name });
  await deliver(exported, output, options.force);
  const { unmatched } = exported;
  if (unmatched)
    console.error(`${unmatched} ${unmatched === 1 ? 'cell has' : 'cells have'} no rule, and so no tile.`);
}
