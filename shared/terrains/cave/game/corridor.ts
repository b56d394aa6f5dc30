import type { Stretch } from '../../../core/course';
import type { Patch } from '../../../game/game';
import type { Walls } from '../chunk';
import { everyState, holdsOf } from '../proof/backward';
import { corridorOf } from '../proof/corridor';
import { lastTickBefore } from '../proof/forward';
import { columnAt } from '../proof/passage';
import { rulesOf } from '../proof/rules';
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
  const { craft, height, guarantee } = preset;
  const course = (index: number): Walls => chunks.get(index)!;
  const passage = { rules: rulesOf(craft, height, guarantee), course, origin: 0, speed };
  const firstTick = Math.ceil(from / speed / guarantee.hold) * guarantee.hold;
  const patches: Patch[] = [];
  for (const hold of holdsOf(passage, firstTick, lastTickBefore(passage, to), everyState(passage))) {
    corridorOf(passage, hold).forEach((runs, later) => {
      const left = columnAt(passage, hold.tick + later + 1);
      const width = columnAt(passage, hold.tick + later + 2) - left;
      for (let run = 0; run < runs.length && width > 0; run += 2) {
        const [x, y] = [left + (craft.width >> 1), runs[run] + (craft.height >> 1)];
        patches.push({ x, y, width, height: runs[run + 1] - runs[run] });
      }
    });
  }
  return patches;
}
