// Sheets drawn for tests, in which a tile's pixels say plainly where its land is.
import type { Picture } from '#shared/files/png';
import { SPARE, type SheetLayout } from '#shared/tiles/layouts';
import { squareBit } from '#shared/tiles/neighbourhood';
import { fromCompass } from '#shared/tiles/shapes';

export const GREEN = [70, 160, 60, 255];
export const BLUE = [30, 90, 200, 255];

export function drawPicture(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => number[],
): Picture {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) data.set(colourAt(at % width, Math.floor(at / width)), 4 * at);
  return { width, height, data };
}

export function pixelAt({ width, data }: Picture, x: number, y: number) {
  return [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
}

/** Whether a 16-pixel tile with this compass mask has land at a pixel. Its shore is 4 pixels wide. */
export function isLandPixel(mask: number, x: number, y: number) {
  const third = (at: number) => (at < 4 ? 0 : at < 12 ? 1 : 2);
  return mask !== SPARE && (fromCompass(mask) & squareBit(third(x), third(y))) !== 0;
}

/** A layout in 16-pixel tiles, with `extraColumns` of water at the right. */
export function drawBlobSheet({ masks }: SheetLayout, { water = BLUE, extraColumns = 0 } = {}) {
  return drawPicture(16 * (masks[0].length + extraColumns), 16 * masks.length, (x, y) =>
    isLandPixel(masks[y >> 4][x >> 4] ?? SPARE, x % 16, y % 16) ? GREEN : water,
  );
}
