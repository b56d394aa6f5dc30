import type { Stretch } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import type { Patch } from '../../../playable/game';
import type { Walls } from '../../../kernel/cave/chunk';
import { ticksThrough } from '../../../proof/course';
import { corridorBoxes } from '../proof/corridor';
import { courseThrough } from '../proof/course';
import type { CavePreset } from '../schema';

/** The columns that a game really has, which differ from the preview's once its speed has changed. */
export interface CorridorRequest extends Stretch {
  preset: CavePreset;
  speed: number;
  /** By index. */
  chunks: Map<number, Walls>;
}

/** Where the craft's centre can be and still get to the end of the stretch. */
export function corridorThrough({ preset, speed, chunks, from, to }: CorridorRequest): Patch[] {
  const { craft, guarantee } = preset;
  const trial = { flight: { x: 0, y: 0, v: 0 }, speed: hundredths(speed), end: to, tolerance: guarantee };
  const course = courseThrough(preset, (index) => chunks.get(index)!, trial);
  const end = ticksThrough(to, craft.width, trial.speed);
  const ticks = { from: Math.ceil(from / speed / guarantee.hold) * guarantee.hold, to: end, end };
  const boxes = corridorBoxes(craft, course, trial, ticks);
  return Array.from({ length: boxes.length / 4 }, (_, box) => {
    const [x, right, y, bottom] = boxes.slice(4 * box, 4 * box + 4);
    return { x, y, width: right - x, height: bottom - y };
  });
}
