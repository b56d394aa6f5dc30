import type { Tolerance } from '../../../core/course';
import type { Point } from '../../../playable/game';
import { acrossAt, createWitness, FLYABLE, flyTo } from '../../../kernel/proof/witness';
import { ticksThrough } from '../../../proof/course';
import { courseThrough, type CaveTrial } from '../proof/course';
import type { CavePreset } from '../schema';
import { chunkOn, type CaveScreen } from '../screen';

export const BARE: Tolerance = { margin: 0, hold: 1 };

/** The craft's corner at each tick of a flight that survives a trial in a game's cave, if there is one. */
export function findEscape(cave: CaveScreen, preset: CavePreset, trial: CaveTrial): Point[] | undefined {
  const { flight, speed, end } = trial;
  const course = courseThrough(preset, (index) => chunkOn(cave, index), trial);
  const ticks = ticksThrough(end - flight.x / 100, preset.craft.width, speed);
  const witness = createWitness(course.table, course.start);
  witness.track.gaps = Array.from({ length: ticks }, (_, tick) => course.gapsAt(tick));
  if (flyTo(witness, ticks) !== FLYABLE) return undefined;
  return witness.track.gaps.map((_, tick) => ({
    x: (flight.x + tick * speed) / 100,
    y: acrossAt(witness, tick) / 100,
  }));
}
