// What `generate` and `export` share: gathering the art, running the job and writing its files.
import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Option } from 'commander';
import { Refusal } from '#shared/core/failure';
import type { Exported, GeneratorRequest, StretchRequest } from '#shared/formats/format';
import { describeUnmatched } from '#shared/formats/stretch';
import { argumentFor, FORMATS, type ExportRequest, type FormatName } from '#shared/formats/table';
import { imagesNeeded } from '#shared/formats/write';
import { Access } from '../electron/host/access';
import { findPreset } from '../electron/host/builtins';
import { writeFiles } from '../electron/host/folders';
import { readArt } from './input';
import { exists, writeOutput } from './output';
import { withPool } from './pool';

/** An option that takes one of these formats by its name on the command line. */
export function formatOption(flags: string, formats: FormatName[]): Option {
  const help = formats.map((format) => `${argumentFor(format)}: ${FORMATS[format].label}`).join('; ');
  return new Option(flags, help).choices(formats.map(argumentFor));
}

export function formatNamed(argument: string, formats: FormatName[]): FormatName {
  return formats.find((format) => argumentFor(format) === argument)!;
}

/** The preset's art is read from `folder`. */
export async function runExport(
  request: ExportRequest<Omit<GeneratorRequest, 'art'> | Omit<StretchRequest, 'art'>>,
  folder: string,
): Promise<Exported> {
  const art = new Map<string, Uint8Array>();
  for (const image of imagesNeeded(request)) {
    art.set(image, await readArt(folder, image));
    console.error(`Using the image ${JSON.stringify(image)}.`);
  }
  const exported = await withPool((pool) => pool.run('writeExport', { ...request, art }));
  if (exported.unmatched) console.error(describeUnmatched(exported.unmatched));
  return exported;
}

/** An export has none of its preset's comments, so it must never take the preset's place. */
export async function refuseToReplace(preset: string, output?: string): Promise<void> {
  if (output === undefined || !(await exists(output))) return;
  if ((await realpath(output)) !== (await realpath((await findPreset(preset)).path))) return;
  throw new Refusal(`${output} is the preset itself. Choose another name.`);
}

export async function deliver(
  { content, beside = [] }: Exported,
  output?: string,
  replace = false,
): Promise<void> {
  if (beside.length === 0) return writeOutput(output, content);
  const names = beside.map(({ name }) => name).join(' and ');
  if (output === undefined) {
    console.error(`This map needs ${names} beside it. Give -o FILE to have both written.`);
    return writeOutput(output, content);
  }
  const access = new Access();
  const inTheWay = await writeFiles(access, { path: access.grant(output), content, beside, replace });
  if (inTheWay.length > 0) {
    throw new Refusal(
      `A different ${inTheWay.join(' and ')} is already in ${dirname(resolve(output))}. Add --force to replace it.`,
    );
  }
  console.error(`Wrote ${names} beside it.`);
}
