import type { Stretch } from '#shared/core/course';
import type { RiverTrace } from '#shared/terrains/river/proof/survey';
import type { Marks } from '../common/parts';

/** The corridor in some pixels of a trace, counted from the first of them. */
export function corridorBoxes({ corridor }: RiverTrace, { from, to }: Stretch): Marks['corridor'] {
  const boxes: Marks['corridor'] = [];
  for (let at = 0; at < corridor.length; at += 3) {
    const along = corridor[at] - from;
    if (along < 0 || along >= to - from) continue;
    // Where the banks run straight, one box does for many runs.
    const [low, high] = corridor.subarray(at + 1, at + 3);
    const below = boxes.slice(-4).find((box) => box[1] === along && box[2] === low && box[3] === high);
    if (below) below[1]++;
    else boxes.push([along, along + 1, low, high]);
  }
  return boxes;
}
