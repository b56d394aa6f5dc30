import type { Stretch } from '../../core/course';
import { allLand, WATER } from './cells';
import { drawPath, flood } from './generators/path';
import type { River } from './river';
import { drawThroats, plotOf } from './section';

/** One section of a `path` biome at each step of its making. Tiling `islands` is the last step. */
export interface RiverStages extends Stretch {
  columns: number;
  /** From 0 for the cheapest ground to 255 for the dearest. */
  cost: Uint8Array;
  /** These four have 1 for land. */
  path: Uint8Array;
  widened: Uint8Array;
  filleted: Uint8Array;
  islands: Uint8Array;
}

/** `undefined` if another generator makes this section. */
export function stagesOf(river: River, index: number): RiverStages | undefined {
  const { from, to, settings, drawn } = river.section(index);
  if (settings.generator !== 'path') return undefined;

  const plot = plotOf(river, river.seed, index);
  const stages = drawPath(plot, settings);
  const dearest = stages.costs.reduce((a, b) => Math.max(a, b), 2);
  const cost = stages.costs.map((value) => (255 * (value - 1)) / (dearest - 1));
  const path = allLand(plot);
  for (const cell of stages.path) path[cell] = WATER;
  const [widened, filleted] = [flood(plot, stages.widened), flood(plot, stages.filleted)];
  drawThroats(filleted, plot);
  return { from, to, columns: river.columns, cost, path, widened, filleted, islands: drawn };
}
