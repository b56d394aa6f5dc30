// Whether a game's craft has a way through the cave that has been made.
import type { Tolerance } from '../../../core/course';
import { findAnyFlight, findFlight } from '../../../kernel/craft';
import { acrossAt } from '../../../kernel/proof/witness';
import type { Point } from '../../../playable/game';
import { motionOf, type Flight } from '../flight';
import { fitOf, physicsOf, type Flown } from '../physics';
import { gapsThrough } from '../proof/course';
import type { Timeline } from '../proof/timeline';
import { chunkOn, type CaveScreen } from '../screen';

export interface Escape {
  flight: Flight;
  timeline: Timeline;
  /** The column before which it ends. */
  end: number;
  /** Without one, any inputs and the narrowest miss will do. */
  tolerance?: Tolerance;
}

/** The craft's corner at each tick of a flight that survives, if there is one. */
export function findEscape(
  cave: CaveScreen,
  flown: Flown,
  { flight, timeline, end, tolerance }: Escape,
): Point[] | undefined {
  const gapsFrom = gapsThrough(fitOf(flown, tolerance ?? { margin: 0 }), (index) => chunkOn(cave, index));
  const ticks = timeline.ticksThrough(end, flown.craft.width);
  const gaps = Array.from({ length: ticks }, (_, tick) => gapsFrom(timeline.tailAt(tick), end));
  const [physics, motion] = [physicsOf(flown), motionOf(flight)];
  const witness = tolerance
    ? findFlight(physics, motion, gaps, tolerance.hold)
    : findAnyFlight(physics, motion, gaps);
  const { pixel } = timeline;
  return (
    witness &&
    gaps.map((_, tick) => ({ x: timeline.alongAt(tick) / pixel, y: acrossAt(witness, tick) / pixel }))
  );
}
