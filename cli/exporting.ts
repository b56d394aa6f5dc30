// What `generate` and `export` share: gathering the art, running the job and writing its files.
import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { Refusal } from '#shared/core/failure';
import { imagesNeeded } from '#shared/export/art';
import type { ExportFormat, Exported, ExportRequest } from '#shared/export/request';
import type { Preset } from '#shared/preset/preset';
import { Access } from '../electron/host/access';
import { findPreset } from '../electron/host/builtins';
import { writeFiles } from '../electron/host/folders';
import { readArt } from './input';
import { exists, writeOutput } from './output';
import { withPool } from './pool';

export async function gatherArt(
  { preset, folder }: { preset: Preset; folder: string },
  format: ExportFormat,
): Promise<Map<string, Uint8Array>> {
  const art = new Map<string, Uint8Array>();
  for (const image of imagesNeeded(preset, format)) {
    art.set(image, await readArt(folder, image));
    console.error(`Using the image ${JSON.stringify(image)}.`);
  }
  return art;
}

export function runExport(request: ExportRequest): Promise<Exported> {
  return withPool((pool) => pool.run('writeExport', request));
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
