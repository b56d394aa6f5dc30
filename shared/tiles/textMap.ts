// Maps written as text.
import { Refusal } from '../core/failure';
import type { CellMap } from './grid';

export const MOST_MAP_CELLS = 2 ** 20;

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
