import type { RiverBiome } from '../biomes';
import type { Drawing, Plot } from '../section';
import { drawLfsr } from './lfsr';
import { drawPath } from './path';

export function drawBiome(plot: Plot, biome: RiverBiome): Drawing {
  if (biome.generator === 'lfsr') return drawLfsr(plot, biome);
  if (biome.generator === 'path') return drawPath(plot, biome);
  return drawPath(plot, {
    ...biome,
    patch: 28,
    width: [6, 12],
    roughness: 1,
    fillet: 1,
    islands: 0,
    mirror: false,
  });
}
