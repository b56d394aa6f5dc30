// What the importers of other editors' files have in common.
import type * as z from 'zod';
import { Refusal } from '../../core/failure';
import { readForeignDocument, valueOrRefuse } from '../../preset/document';
import { didYouMean } from '../../preset/suggest';
import type { Rule } from '../../tiles/rule';
import type { Tileset } from '../../tiles/schema';

export interface Imported {
  /** The layer or terrain set that was read, and all that the file has. */
  name: string;
  choices: string[];
  /** Its image is named as the file names it, from the file's own folder. */
  tileset?: Tileset;
  rules: Rule[];
  /** Everything that was left out or changed, a line each. */
  notes: string[];
}

/** A project holds all its levels and can be very large, so the reader that knows lines is only for faults. */
export function readForeignJson<Value>(file: string, text: string, schema: z.ZodType<Value>): Value {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return valueOrRefuse(file, readForeignDocument(text, schema));
  }
}

/** The one with this name, or the first. */
export function choose<Item extends { name: string }>(
  file: string,
  noun: string,
  items: Item[],
  wanted: string | undefined,
): Item {
  if (items.length === 0) throw new Refusal(`${file}: There is no ${noun} in this file.`);
  if (wanted === undefined) return items[0];
  const names = items.map(({ name }) => name);
  if (names.includes(wanted)) return items[names.indexOf(wanted)];
  const known = didYouMean(wanted, names) || ` It has ${names.map((name) => `"${name}"`).join(', ')}.`;
  throw new Refusal(`${file}: There is no ${noun} called "${wanted}".${known}`);
}
