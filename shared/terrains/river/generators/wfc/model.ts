// Which tiles may stand beside which, and how often each comes. A set of tiles has one bit for each.

export const RIGHT = 0;
export const LEFT = 1;
export const NEXT_ROW = 2;
export const ROW_BEFORE = 3;

export interface Model {
  weights: number[];
  /** The 32-bit words in a set of tiles. */
  words: number;
  /** For each byte of a set and each value of it, the tiles that may stand around those: by word, then by side. */
  around: Int32Array;
}

/** `meets` says whether `other` may stand to the right of `tile`, or in the next row. */
export function createModel(
  weights: number[],
  meets: (tile: number, other: number, side: number) => boolean,
): Model {
  const words = (weights.length + 31) >> 5;
  const size = 4 * words;
  const around = new Int32Array(((weights.length + 7) >> 3) * 256 * size);
  for (let tile = 0; tile < weights.length; tile++) {
    for (let other = 0; other < weights.length; other++) {
      for (const side of [RIGHT, NEXT_ROW]) {
        if (!meets(tile, other, side)) continue;
        around[entryOf(tile) * size + (other >> 5) * 4 + side] |= 1 << other;
        around[entryOf(other) * size + (tile >> 5) * 4 + side + 1] |= 1 << tile;
      }
    }
  }
  for (let entry = 0; entry * size < around.length; entry++) {
    const lowest = entry & 255 & -entry;
    const alone = (entry & ~255) + lowest;
    for (let word = 0; word < size; word++) {
      around[entry * size + word] = around[alone * size + word] | around[(entry - lowest) * size + word];
    }
  }
  return { weights, words, around };
}

/** The set of tiles that pass a test. */
export function tilesWhere({ weights, words }: Model, test: (tile: number) => boolean): Int32Array {
  const tiles = new Int32Array(words);
  weights.forEach((_, tile) => (tiles[tile >> 5] |= +test(tile) << tile));
  return tiles;
}

/** The set of tiles that may stand on one side of a tile. */
export function tilesBeside({ words, around }: Model, tile: number, side: number): Int32Array {
  return new Int32Array(words).map((_, word) => around[(entryOf(tile) * words + word) * 4 + side]);
}

/** Picks by weight from the set that starts at `sets[at]`. Gives -1 if it is empty. */
export function pickTile({ weights, words }: Model, sets: Int32Array, at: number, bits: number): number {
  let total = 0;
  for (let word = 0; word < words; word++) {
    for (let set = sets[at + word]; set; set &= set - 1) total += weights[lowestTile(word, set)];
  }
  for (let word = 0, left = bits % total; word < words; word++) {
    for (let set = sets[at + word]; set; set &= set - 1) {
      if ((left -= weights[lowestTile(word, set)]) < 0) return lowestTile(word, set);
    }
  }
  return -1;
}

function entryOf(tile: number): number {
  return (tile >> 3) * 256 + (1 << (tile & 7));
}

function lowestTile(word: number, set: number): number {
  return word * 32 + 31 - Math.clz32(set & -set);
}
