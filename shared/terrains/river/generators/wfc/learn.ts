// What a sample teaches. A tile is a cell with its eight neighbours, as in the tile rules: nine bits, 1 for land.
import { clamp } from '../../../../core/numbers';
import { createModel, NEXT_ROW, RIGHT, type Model } from './model';

export interface Lesson {
  /** Each tile's nine bits, row by row from the lowest, in rising order. */
  patterns: number[];
  /** Tiles meet only as they do in the sample. */
  strict: Model;
  /** Tiles meet wherever their shared cells agree. */
  loose: Model;
}

/** The bit of a tile's own cell, and the bits of its two leftmost columns. */
export const CENTRE = 4;
export const TWO_COLUMNS = 0b011011011;

const LESSONS_KEPT = 64;
const lessons = new Map<string, Lesson>();

export function learn(sample: readonly string[]): Lesson {
  const key = sample.join();
  if (!lessons.has(key)) {
    if (lessons.size === LESSONS_KEPT) lessons.clear();
    lessons.set(key, study(sample));
  }
  return lessons.get(key)!;
}

/** The sample counts mirrored both ways too, and its edges run on outwards. */
function study(sample: readonly string[]): Lesson {
  const [columns, rows] = [sample[0].length, sample.length];
  const seen = new Int32Array(512);
  const met = new Set<number>();
  const pair = (pattern: number, other: number, side: number): number => (pattern * 512 + other) * 4 + side;

  for (let flips = 0; flips < 4; flips++) {
    const patternAt = (column: number, row: number): number => {
      let pattern = 0;
      for (let bit = 0; bit < 9; bit++) {
        const x = clamp(column + (bit % 3) - 1, 0, columns - 1);
        const y = clamp(row + Math.floor(bit / 3) - 1, 0, rows - 1);
        pattern |= +(sample[flips & 2 ? y : rows - 1 - y][flips & 1 ? columns - 1 - x : x] === '#') << bit;
      }
      return pattern;
    };
    for (let row = -1; row <= rows; row++) {
      for (let column = -1; column <= columns; column++) {
        const pattern = patternAt(column, row);
        seen[pattern]++;
        met.add(pair(pattern, patternAt(column + 1, row), RIGHT));
        met.add(pair(pattern, patternAt(column, row + 1), NEXT_ROW));
      }
    }
  }

  const patterns = [...seen.keys()].filter((pattern) => seen[pattern]);
  const weights = patterns.map((pattern) => seen[pattern]);
  return {
    patterns,
    strict: createModel(weights, (tile, other, side) => met.has(pair(patterns[tile], patterns[other], side))),
    loose: createModel(weights, (tile, other, side) => agree(patterns[tile], patterns[other], side)),
  };
}

function agree(pattern: number, other: number, side: number): boolean {
  return side === RIGHT
    ? ((pattern >> 1) & TWO_COLUMNS) === (other & TWO_COLUMNS)
    : pattern >> 3 === (other & 63);
}
