import { hundredths } from '../../core/numbers';
import { openCave, type CaveStream } from '../../kernel/cave/stream';
import { refuseHole } from '../common/holes';
import { joinBefore } from './design';
import { planCave, type PlanOptions } from './plan';
import type { CavePreset } from './schema';

export interface CaveOptions extends PlanOptions {
  seed: number;
  speed: number;
  /** Starts here instead of at chunk 0, at once, with a `start` and a guarantee from this chunk's first column. */
  firstChunk?: number;
}

/** A preset's endless cave. Throws a `Refusal` if it has no biome for the speed, or if no repair can help. */
export function streamCave(preset: CavePreset, options: CaveOptions): CaveStream {
  const { seed, firstChunk = 0 } = options;
  refuseHole(preset, options.speed);
  const [plan, speed] = [planCave(preset, options), hundredths(options.speed)];
  return openCave(plan, seed, speed, firstChunk, joinBefore(plan.design, seed, speed, firstChunk));
}
