// Rule sets and text maps as files of their own.
import * as z from 'zod';
import { Refusal } from '../core/failure';
import { FORMAT_VERSION } from '../preset/common';
import { readDocument } from '../preset/document';
import { valueAt } from '../preset/edit';
import { readPreset } from '../preset/preset';
import { printJson } from '../preset/print';
import type { Reading } from '../preset/problems';
import type { CellMap } from './grid';
import { rulesFile, type TileSet } from './schema';

export const MOST_MAP_CELLS = 2 ** 20;

/** What one of our files says that it is. Other editors' files do not say. */
export function kindOf(text: string): unknown {
  return valueAt(readDocument(text, z.unknown()).json, ['kind']);
}

/** Reads a rule set's own file, or takes the set from a river preset. */
export function readRules(text: string): Reading<TileSet> {
  if (kindOf(text) !== 'river') return readDocument(text, rulesFile);
  const { value, problems } = readPreset(text);
  return { value: value?.kind === 'river' ? (value.tiles ?? {}) : undefined, problems };
}

export function printRules({ tileset, palette, outside, rules }: TileSet, name?: string): string {
  const file = { version: FORMAT_VERSION, kind: 'tiles', name, tileset, palette, outside, rules };
  return `${printJson(file)}\n`;
}

/** Rows of `#` and `~`, the top one first. Blank lines and spaces around the map are ignored. */
export function readTextMap(file: string, text: string): CellMap {
  if (text.length > 4 * MOST_MAP_CELLS) throw tooLarge(file);
  const lines = text.split(/\r\n?|\n/);
  const first = lines.findIndex((line) => line.trim() !== '');
  if (first < 0)
    throw new Refusal(`${file}: The map is empty. Write rows of "#" for land and "~" for water.`);
  const rows = lines
    .slice(first, lines.findLastIndex((line) => line.trim() !== '') + 1)
    .map((line) => line.trim());
  const columns = rows[0].length;
  rows.forEach((row, index) => {
    const line = first + index;
    const stray = /[^#~]/u.exec(row);
    if (stray) {
      const column = lines[line].indexOf(row) + stray.index + 1;
      throw new Refusal(
        `${file}:${line + 1}:${column}: ${JSON.stringify(stray[0])} is neither "#" (land) nor "~" (water).`,
      );
    }
    if (row.length !== columns) {
      throw new Refusal(
        `${file}:${line + 1}:1: This row has ${row.length} cells, but the first has ${columns}.`,
      );
    }
  });
  if (rows.length * columns > MOST_MAP_CELLS) throw tooLarge(file);
  return mapOf(rows);
}

export function mapOf(rows: readonly string[]): CellMap {
  const text = rows.join('');
  return {
    columns: rows[0].length,
    cells: new Uint8Array(text.length).map((_, at) => Number(text[at] === '#')),
  };
}

function tooLarge(file: string): Refusal {
  return new Refusal(`${file}: A map can have at most ${MOST_MAP_CELLS} cells.`);
}
