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

/** A biome's `speeds` are in hundredths, and hold every speed that rounds into them. `pixel` is the steps in a pixel. */
export function slotOf({ weight, length, speeds, distance }: Scheduled, pixel: number): Slot {
  const [slowest, fastest] = speeds ?? [0, null];
  const firstStep = (count: number): number => Math.max(0, Math.ceil(((count - 0.5) * pixel) / 100));
  return {
    weight: hundredths(weight),
    shortest: length[0],
    longest: length[1],
    slowest: firstStep(hundredths(slowest)),
    fastest: fastest === null ? NO_END : firstStep(hundredths(fastest) + 1) - 1,
    first: distance?.[0] ?? 0,
    last: distance?.[1] ?? NO_END,
  };
}

/** Gives the run of biomes that holds a part at some speed. It is quickest when parts are asked for in order. */
export function scheduleOf(
  biomes: readonly Scheduled[],
  seed: number,
): (part: number, speed: number) => BiomeRun {
  const slots = biomes.map((biome) => slotOf(biome, 100));
  let run = NO_RUN;
  return (part, speed) =>
    (run = runAt(slots, seed, part, hundredths(speed), run.from <= part ? run : NO_RUN));
}
