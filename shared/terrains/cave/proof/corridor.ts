import { corridorOf } from '../../../proof/corridor';
import type { Course } from '../../../proof/course';
import type { CaveCraft } from '../schema';
import type { Timeline } from './timeline';

/** Where the craft's centre can be in these ticks and still survive until `end`: left, right, top, bottom, left, … */
export function corridorBoxes(
  craft: CaveCraft,
  course: Course,
  timeline: Timeline,
  { from, to, end }: { from: number; to: number; end: number },
): number[] {
  const [toCentreX, toCentreY] = [craft.width >> 1, craft.height >> 1];
  const boxes: number[] = [];
  corridorOf(course, from, to, end).forEach((places, later) => {
    const [left, right] = [timeline.tailAt(from + later), timeline.tailAt(from + later + 1)];
    for (const [low, high] of left < right ? places : []) {
      const [top, bottom] = [
        Math.floor(low / timeline.pixel) + toCentreY,
        Math.ceil(high / timeline.pixel) + toCentreY,
      ];
      // Intervals less than a pixel apart would overlap.
      if (boxes.at(-4) === left + toCentreX && boxes.at(-1)! >= top) boxes[boxes.length - 1] = bottom;
      else boxes.push(left + toCentreX, right + toCentreX, top, bottom);
    }
  });
  return boxes;
}
