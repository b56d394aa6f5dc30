import type { Stretch } from '../core/course';
import { createRiver } from '../river/river';
import type { RiverPreset } from '../river/schema';
import { readStretch, type RiverStretch } from '../river/stretch';

/** Some rows of one river. `repair` is the preset's unless given. */
interface RiverRequest extends Stretch {
  preset: RiverPreset;
  seed: number;
  repair?: boolean;
}

export const riverJobs = {
  riverStretch: ({
    preset,
    seed,
    repair,
    objects,
    ...rows
  }: RiverRequest & { objects?: boolean }): RiverStretch =>
    readStretch(createRiver(preset, seed, repair), rows, objects),
};
