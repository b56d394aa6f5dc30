import { remembering } from '../../../core/remember';
import { clamp } from '../../../kernel/numbers';
import type { Lesson } from '../../../kernel/river/generators/wfc/lesson';

const LESSONS_KEPT = 64;

export const learn = remembering(study, LESSONS_KEPT, (sample) => sample.join());

/** The sample counts mirrored both ways too, and its edges run on outwards. */
function study(sample: readonly string[]): Lesson {
  const [columns, rows] = [sample[0].length, sample.length];
  const seen = new Map<number, { weight: number; rights: Set<number>; nexts: Set<number> }>();

  for (let flips = 0; flips < 4; flips++) {
    const patternAt = (column: number, row: number): number => {
      let pattern = 0;
      for (let bit = 0; bit < 9; bit++) {
        const x = clamp(column + (bit % 3) - 1, 0, columns - 1);
        const y = clamp(row + Math.floor(bit / 3) - 1, 0, rows - 1);
        if (sample[flips & 2 ? y : rows - 1 - y][flips & 1 ? columns - 1 - x : x] === '#')
          pattern |= 1 << bit;
      }
      return pattern;
    };
    for (let row = -1; row <= rows; row++) {
      for (let column = -1; column <= columns; column++) {
        const pattern = patternAt(column, row);
        const tile = seen.get(pattern) ?? { weight: 0, rights: new Set(), nexts: new Set() };
        seen.set(pattern, tile);
        tile.weight++;
        tile.rights.add(patternAt(column + 1, row));
        tile.nexts.add(patternAt(column, row + 1));
      }
    }
  }

  const rising = (values: Iterable<number>): number[] => [...values].sort((a, b) => a - b);
  const patterns = rising(seen.keys());
  const tiles = patterns.map((pattern) => seen.get(pattern)!);
  const numbered = (some: Set<number>): number[] => rising(some).map((pattern) => patterns.indexOf(pattern));
  return {
    patterns,
    weights: tiles.map(({ weight }) => weight),
    rights: tiles.map(({ rights }) => numbered(rights)),
    nexts: tiles.map(({ nexts }) => numbered(nexts)),
  };
}
