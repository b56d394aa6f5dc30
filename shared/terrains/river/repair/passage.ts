// What makes a section flyable by itself: from mid-channel in one throat to mid-channel in the next.
import { hundredths } from '../../../core/numbers';
import { courseOf } from '../cells';
import type { Frame } from '../frame';
import { includes, reach, scanGaps, type Interval } from '../proof/reach';

/**
 * Repair flies a craft one pixel longer than the real one. That covers every fraction of a pixel at which a
 * turn can begin, and makes each tick's box overlap the last, so that a route keeps to connected water.
 */
export function cautiousLength({ craft }: Frame): number {
  return craft.height + 1;
}

/** The pixels flown in one turn at this speed, rounded up. */
export function turnLength({ guarantee }: Frame, speed: number): number {
  return Math.ceil((hundredths(speed) * guarantee.hold) / 100);
}

/**
 * Flies a section at each speed, and from each pixel at which its first turn can begin. Wherever that is
 * blocked, `unblock` is told the last row that the craft touched. It answers with the first row that it has
 * changed, or -1 if it can do no more, and the flight goes on from just before that row.
 */
export function isPassable(cells: Uint8Array, frame: Frame, unblock = (_row: number): number => -1): boolean {
  const { cell, guarantee } = frame;
  const craft = { ...frame.craft, height: cautiousLength(frame) };
  const x = frame.start * 100;
  const last = frame.rows * cell - craft.height;
  const known: (Interval[] | undefined)[] = Array(frame.rows * cell);

  return frame.speeds.toReversed().every((speed) => {
    const step = hundredths(speed);
    const turn = step * guarantee.hold;
    const pilotage = { ...guarantee, craft, speed };
    let trail: Interval[][] = [];
    for (let y = 0; y < turnLength(frame, speed) && y <= last;) {
      const scan = scanGaps(courseOf(cells, frame), craft, guarantee.margin);
      const gapsAt = (at: number): Interval[] => (known[at] ??= scan(at));
      const ticks = Math.floor(((last - y) * 100) / turn) * guarantee.hold;
      const { places, lostAt } = reach(gapsAt, pilotage, { x, y: y * 100 }, ticks, undefined, trail);
      if (includes(places, x)) {
        y++;
        trail = [];
        continue;
      }
      const changed = unblock(Math.floor((y + (lostAt * step) / 100 + craft.height) / cell));
      if (changed < 0) return false;
      const untouched = changed * cell - craft.height;
      known.fill(undefined, Math.max(0, untouched));
      trail.splice(Math.max(0, Math.floor(((untouched - y) * 100) / turn) + 1));
    }
    return true;
  });
}
