// Draws tiles into a picture, with no graphics card.
import type { Picture } from '../formats/png';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, ID_BITS } from './neighbourhood';
import { tileOrigin, type Sheet } from './sheet';

/**
 * Draws a tile, an id with its flip bits, over what is there. `size` scales it without smoothing. A tile
 * that the sheet does not hold draws nothing.
 */
export function paintTile(
  target: Picture,
  left: number,
  top: number,
  sheet: Sheet,
  tile: number,
  size = sheet.tileSize,
): void {
  const origin = tileOrigin(sheet, tile & ID_BITS);
  if (!origin) return;
  const { picture, tileSize } = sheet;
  const source = (along: number, flipped: number): number => {
    const pixel = Math.floor(((along + 0.5) * tileSize) / size);
    return flipped ? tileSize - 1 - pixel : pixel;
  };
  for (let y = 0; y < size; y++) {
    const down = source(y, tile & FLIP_Y);
    for (let x = 0; x < size; x++) {
      const across = source(x, tile & FLIP_X);
      const pixel = tile & FLIP_DIAGONAL ? across * picture.width + down : down * picture.width + across;
      const from = origin.y * picture.width + origin.x + pixel;
      blend(target.data, 4 * ((top + y) * target.width + left + x), picture.data, 4 * from);
    }
  }
}

export function createPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

function blend(under: Uint8Array, to: number, over: Uint8Array, from: number): void {
  const alpha = over[from + 3];
  if (alpha === 0) return;
  const showing = (under[to + 3] * (255 - alpha)) / 255;
  for (let channel = 0; channel < 3; channel++) {
    const mixed = over[from + channel] * alpha + under[to + channel] * showing;
    under[to + channel] = Math.round(mixed / (alpha + showing));
  }
  under[to + 3] = Math.round(alpha + showing);
}
