// Reads and writes patterns. `kernel/tiles/rules.ts` says how a neighbourhood's nine bits are laid out.

export const NEIGHBOURHOODS = 512;
export const ALL_LAND = 511;

/** Tiled's flag bits on a tile id. The diagonal flip is applied first. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
export const ID_BITS = 0x0fffffff;

/** A pattern matches a neighbourhood `around` when `(around & care) === land`. */
export interface Pattern {
  care: number;
  land: number;
}

/** `x` and `y` run from 0 to 2, from the top left. */
export function squareBit(x: number, y: number): number {
  return 256 >> (3 * x + y);
}

/** Reads a rule's `when`, moving each square as `flips` would move a pixel of its tile. */
export function readPattern(when: readonly string[], flips = 0): Pattern {
  let care = 0;
  let land = 0;
  for (let square = 0; square < 9; square++) {
    const column = square % 3;
    const row = (square - column) / 3;
    const x = flips & FLIP_DIAGONAL ? row : column;
    const y = flips & FLIP_DIAGONAL ? column : row;
    const bit = squareBit(flips & FLIP_X ? 2 - x : x, flips & FLIP_Y ? 2 - y : y);
    if (when[row][column] !== '?') care |= bit;
    if (when[row][column] === '#') land |= bit;
  }
  return { care, land };
}

export function writePattern({ care, land }: Pattern): string[] {
  const square = (bit: number): string => (care & bit ? (land & bit ? '#' : '~') : '?');
  return [0, 1, 2].map((y) => [0, 1, 2].map((x) => square(squareBit(x, y))).join(''));
}
