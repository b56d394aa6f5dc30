import type { Tolerance } from '../../../core/course';
import type { Walls } from '../../../kernel/cave/chunk';
import { caveGaps, NO_GIVE, type CaveFit } from '../../../kernel/cave/gaps';
import { CHUNK_WIDTH } from '../../../kernel/cave/terms';
import { createTable } from '../../../kernel/proof/table';
import { thrustControl } from '../../../proof/controls';
import type { Course } from '../../../proof/course';
import type { Flight } from '../flight';
import type { CavePreset } from '../schema';

/** A route's character for each input. */
export const ROUTE_KEYS = '01';

type Flown = Pick<CavePreset, 'craft' | 'height'>;

/** A flight to be proved: from a state in which the input is free to change, up to column `end`. */
export interface CaveTrial {
  flight: Flight;
  /** In hundredths. */
  speed: number;
  end: number;
  tolerance: Tolerance;
}

export function fitOf({ craft, height }: Flown, { margin }: Tolerance): CaveFit {
  return { height, width: craft.width, size: craft.height, margin };
}

/** The column that the craft's tail is in. */
export function tailAt({ flight, speed }: CaveTrial, tick: number): number {
  return Math.floor((flight.x + tick * speed) / 100);
}

export function courseThrough(cave: Flown, wallsOf: (index: number) => Walls, trial: CaveTrial): Course {
  const { flight, end, tolerance } = trial;
  const fit = fitOf(cave, tolerance);
  let chunks: Walls[] = [];
  let first = 0;
  return {
    table: createTable(thrustControl(cave.craft), tolerance.hold, flight.v),
    start: flight.y,
    gapsAt(tick) {
      const left = tailAt(trial, tick);
      const right = Math.min(end, left + fit.width);
      if (first !== Math.floor(left / CHUNK_WIDTH)) [chunks, first] = [[], Math.floor(left / CHUNK_WIDTH)];
      while ((first + chunks.length) * CHUNK_WIDTH < right) chunks.push(wallsOf(first + chunks.length));
      return caveGaps(fit, chunks, first, left, right, NO_GIVE);
    },
  };
}
