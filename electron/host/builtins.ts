import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '#shared/core/failure';
import { PRESETS_FOLDER } from './paths';

export async function builtInNames(): Promise<string[]> {
  const files = await readdir(PRESETS_FOLDER);
  return files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []).sort();
}

export function builtInPath(name: string): string {
  return join(PRESETS_FOLDER, `${name}.json`);
}

/** What a PRESET argument means. A file wins over a built-in of the same name; a folder does not. */
export async function findPreset(argument: string): Promise<{ path: string; builtIn: boolean }> {
  const found = await stat(argument).catch(() => undefined);
  if (found && !found.isDirectory()) return { path: argument, builtIn: false };
  const names = await builtInNames();
  if (names.includes(argument)) return { path: builtInPath(argument), builtIn: true };
  const cause = found ? 'This is a folder, not a file.' : 'There is no such file or built-in preset.';
  throw new Refusal(`${argument}: ${cause} The built-in presets are ${names.join(', ')}.`);
}
