import { Refusal } from '../../core/failure';
import { tileSet } from '../../tiles/schema';
import type { Imported } from './foreign';
import { importLdtk } from './ldtk';
import { importTiled } from './tiled';

export const LARGEST_IMPORT = 32 * 2 ** 20;

export function isLdtk(text: string): boolean {
  return text.trimStart().startsWith('{') && text.includes('"defs"');
}

/** Reads an LDtk project or a Tiled tileset. `wanted` names a layer or a terrain set; the first if absent. */
export function importRules(file: string, text: string, wanted?: string): Imported {
  const imported = (isLdtk(text) ? importLdtk : importTiled)(file, text, wanted);
  const { error } = tileSet.safeParse({ tileset: imported.tileset, rules: imported.rules });
  if (error) throw new Refusal(`${file}: ${error.issues[0].message}`);
  return imported;
}
