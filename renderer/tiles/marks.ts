// Marks on cells are tiles too, from a small sheet of their own, so they cost nothing more to draw.
import { createPicture } from '#shared/tiles/paint';
import type { RiverTiles } from '#shared/tiles/river';
import type { Sheet } from '#shared/tiles/sheet';

const SIZE = 16;
const [UNMATCHED, LIT, CHANGED] = [1, 2, 3];

type Mark = (x: number, y: number, fromEdge: number) => number[] | false;

const MARKS: Mark[] = [
  (x, y) => (x + y) % 8 < 2 && [255, 120, 150, 150],
  (_x, _y, fromEdge) => [255, 159, 26, fromEdge === 0 ? 255 : 96],
  // Only corners, so as not to hide the tile that is on trial.
  (x, y, fromEdge) =>
    fromEdge === 0 && [x, y].every((at) => at < 3 || at >= SIZE - 3) && [255, 255, 255, 230],
];

const picture = createPicture(MARKS.length * SIZE, SIZE);
for (let pixel = 0; pixel < picture.width * SIZE; pixel++) {
  const [x, y] = [pixel % SIZE, Math.floor(pixel / picture.width)];
  const colour = MARKS[Math.floor((pixel % picture.width) / SIZE)](
    x,
    y,
    Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y),
  );
  if (colour) picture.data.set(colour, 4 * pixel);
}

export const MARK_SHEETS: Sheet[] = [
  { picture, tileSize: SIZE, margin: 0, spacing: 0, columns: MARKS.length },
];

/** Nothing, if no cell has a mark. */
export function markCells(
  { from, columns, rows, layers }: RiverTiles,
  lit: number[],
  changed: number[],
): RiverTiles[] {
  const marks = layers[0].map((tile) => (tile === 0 ? UNMATCHED : 0));
  for (const cell of changed) marks[cell] = CHANGED;
  for (const cell of lit) marks[cell] = LIT;
  return marks.some(Boolean) ? [{ from, columns, rows, layers: [marks], sheets: new Uint16Array(rows) }] : [];
}
