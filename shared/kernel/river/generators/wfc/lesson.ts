import type { Neighbours } from './model';

/** What a sample teaches. A tile is a cell with its eight neighbours, and tiles meet only as they do in the sample. */
export interface Lesson extends Neighbours {
  /** Each tile's nine bits, row by row from the lowest, 1 for land. In rising order. */
  patterns: number[];
}

/** The bits of a tile's two leftmost columns. */
const LEFT_SIX = 0b011011011;

/** Land or water. */
export function groundOf(lesson: Lesson, tile: number): number {
  return (lesson.patterns[tile] >> 4) & 1;
}

/** The same tiles, meeting wherever their shared cells agree. */
export function loosen(lesson: Lesson): Lesson {
  const { patterns, weights } = lesson;
  const loose: Lesson = { patterns, weights, rights: [], nexts: [] };
  for (const pattern of patterns) {
    const rights: number[] = [];
    const nexts: number[] = [];
    for (let other = 0; other < patterns.length; other++) {
      if (((pattern >> 1) & LEFT_SIX) === (patterns[other] & LEFT_SIX)) rights.push(other);
      if (pattern >> 3 === (patterns[other] & 63)) nexts.push(other);
    }
    loose.rights.push(rights);
    loose.nexts.push(nexts);
  }
  return loose;
}
