// The solid objects of a terrain file, as a craft meets them.
import { Refusal } from '../../../core/failure';
import type { Space } from '../../../kernel/river/grid';
import type { Box } from '../../../kernel/river/section';

const MOST_SOLIDS_TOGETHER = 1024;

/**
 * Gives the solids level with a craft, from left to right, as its tail moves upstream. The list is the same object
 * until it changes. What starts at `end` or beyond is ignored.
 */
export function solidsAlong(
  solids: readonly Box[],
  craftHeight: number,
  end: number,
): (tail: number) => readonly Box[] {
  const waiting = solids.filter(({ y, width, height }) => width > 0 && height > 0 && y < end);
  waiting.sort((a, b) => b.y - a.y);
  let level: Box[] = [];
  let firstEnd = Infinity;
  return (tail) => {
    const isNextReached = (): boolean => waiting.length > 0 && waiting.at(-1)!.y < tail + craftHeight;
    if (tail < firstEnd && !isNextReached()) return level;
    const reached = [...level];
    while (isNextReached()) reached.push(waiting.pop()!);
    level = reached.filter(({ y, height }) => y + height > tail).sort((a, b) => a.x - b.x);
    if (level.length > MOST_SOLIDS_TOGETHER) {
      throw new Refusal(
        `At most ${MOST_SOLIDS_TOGETHER} solid objects can be level with the craft at once. More are at ${tail} px.`,
      );
    }
    firstEnd = Math.min(...level.map(({ y, height }) => y + height));
    return level;
  };
}

/** What is left of some spaces beside solids. Both are in order from left to right. */
export function spacesBeside(spaces: Space[], solids: readonly Box[]): Space[] {
  const beside: Space[] = [];
  let [next, covered] = [0, -Infinity];
  for (const { left, right } of spaces) {
    for (; next < solids.length && solids[next].x < right; next++) {
      const { x, width } = solids[next];
      if (x > Math.max(left, covered)) beside.push({ left: Math.max(left, covered), right: x });
      covered = Math.max(covered, x + width);
    }
    if (covered < right) beside.push({ left: Math.max(left, covered), right });
  }
  return beside;
}
