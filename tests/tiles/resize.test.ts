import { expect, test } from 'vitest';
import { gridIfScaled, gridToKeep } from '#shared/tiles/resize';
import { drawPicture, GREEN } from './art';

const GRID = { tileSize: 16, margin: 1, spacing: 2, columns: 4 };
const DOUBLED = { tileSize: 32, margin: 2, spacing: 4, columns: 4 };
const picture = (width: number, height: number, colour = GREEN) => drawPicture(width, height, () => colour);
const sheet = (width: number, height: number) => ({ ...GRID, picture: picture(width, height) });

test('another picture keeps the grid if it is the sheet repainted, grown or scaled', () => {
  const gridFor = (width: number, height: number, colour = [0, 0, 0, 255]) =>
    gridToKeep(sheet(72, 36), picture(width, height, colour));
  expect([gridFor(72, 36), gridFor(90, 36), gridFor(90, 54, GREEN)]).toEqual([GRID, GRID, GRID]);
  expect(gridFor(144, 72)).toEqual(DOUBLED);
  expect([gridFor(90, 54), gridFor(72, 18), gridFor(32, 48)]).toEqual([undefined, undefined, undefined]);
});

test('a sheet may have been scaled only if every tile that is named would still be in it', () => {
  expect(gridIfScaled(sheet(144, 72), [0, 7])).toEqual(DOUBLED);
  expect(gridIfScaled(sheet(144, 36), [0, 7])).toBeUndefined();
  expect(gridIfScaled(sheet(72, 36), [0, 7])).toBeUndefined();
});
