import type { Speed } from '../../core/course';
import { CHUNK_WIDTH } from '../../kernel/cave/terms';
import type { Measured } from '../common/terrain';
import { generateCave } from './generate';
import type { CavePreset } from './schema';

export const PARTS_MEASURED = 16;

export const MEASURES = {
  narrowest: 'Narrowest gap (px)',
  steepest: 'Steepness (px in 16 columns)',
  mean: 'Mean gap (px)',
  winding: 'Climb and dive (px a chunk)',
  obstacles: 'Rocks',
  biomes: 'Biomes met',
  repairs: 'Repairs',
};

/** Slopes are taken over this many columns, so that the grain of the rock is not mistaken for one. */
const STRIDE = 16;

export function measureCave(preset: CavePreset, seed: number, speed: Speed): Measured {
  const { roof, floor, rocks, spans, repairs } = generateCave(preset, {
    seed,
    speed,
    length: PARTS_MEASURED * CHUNK_WIDTH,
  });
  const gaps = roof.map((top, x) => Math.max(0, floor[x] - top));
  const pastRocks = rocks.map(({ x, y, height }) => Math.max(y - roof[x], floor[x] - y - height));
  const middles = roof.map((top, x) => (top + floor[x]) / 2);
  const slopes = middles.slice(STRIDE).map((middle, x) => Math.abs(middle - middles[x]));
  return {
    spans,
    repairs,
    values: {
      narrowest: Math.min(...gaps, ...pastRocks),
      steepest: Math.max(...slopes),
      mean: meanOf(gaps),
      winding: (meanOf(slopes) * CHUNK_WIDTH) / STRIDE,
      obstacles: rocks.length,
    },
  };
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
