import { hundredths, type OpenRange, type Range } from '../core/numbers';
import { NO_RUN, runAt, type BiomeRun, type Slot } from '../kernel/schedule';

/** A biome's settings that decide where it appears. */
export interface Scheduled {
  weight: number;
  length: Range;
  speeds?: OpenRange;
  distance?: OpenRange;
}

/** Past the last part and the top speed that a preset can name. */
const NO_END = 2e9;

export function slotOf({ weight, length, speeds, distance }: Scheduled): Slot {
  return {
    weight: hundredths(weight),
    shortest: length[0],
    longest: length[1],
    slowest: hundredths(speeds?.[0] ?? 0),
    fastest: speeds?.[1] === undefined || speeds[1] === null ? NO_END : hundredths(speeds[1]),
    first: distance?.[0] ?? 0,
    last: distance?.[1] ?? NO_END,
  };
}

/** Gives the run of biomes that holds a part, at one speed. It is quickest when parts are asked for in order. */
export function scheduleOf(
  biomes: readonly Scheduled[],
  seed: number,
  speed: number,
): (part: number) => BiomeRun {
  const slots = biomes.map(slotOf);
  let run = NO_RUN;
  return (part) => (run = runAt(slots, seed, part, hundredths(speed), run.from <= part ? run : NO_RUN));
}
