import type { Stretch } from '../core/course';
import type { Picture } from '../formats/png';
import { createPainter, createPicture } from './paint';
import type { RiverTiles } from './river';
import type { Sheet } from './sheet';

/** A part of a river and how finely to draw it. */
export interface Frame {
  columns: Stretch;
  rows: Stretch;
  /** Pixels to a cell. */
  size: number;
  /** Draws only one row and column in this many, for when a cell is smaller than a pixel. */
  stride?: number;
}

/**
 * Draws tiled pieces of a river, upstream at the top. `sheets` goes with `listArt(preset)`. A cell stays
 * clear if it has no tile, or its sheet is missing or does not hold the tile.
 */
export function paintRiver(
  pieces: readonly RiverTiles[],
  sheets: readonly (Sheet | undefined)[],
  { columns, rows, size, stride = 1 }: Frame,
): Picture {
  const across = Math.ceil((columns.to - columns.from) / stride);
  const down = Math.ceil((rows.to - rows.from) / stride);
  const picture = createPicture(across * size, down * size);
  const paint = createPainter(picture, size);
  for (const piece of pieces) {
    const first = Math.max(0, Math.ceil((piece.from - rows.from) / stride));
    const last = Math.min(down, Math.ceil((piece.from + piece.rows - rows.from) / stride));
    const shown = Math.min(across, Math.ceil((piece.columns - columns.from) / stride));
    for (let y = first; y < last; y++) {
      const row = rows.from + y * stride - piece.from;
      const sheet = sheets[piece.sheets[row]];
      if (!sheet) continue;
      for (const layer of piece.layers) {
        for (let x = 0; x < shown; x++) {
          const tile = layer[row * piece.columns + columns.from + x * stride];
          if (tile !== 0) paint(sheet, tile - 1, x * size, (down - 1 - y) * size);
        }
      }
    }
  }
  return picture;
}
