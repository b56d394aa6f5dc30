import type { RiverBiome } from '../biomes';
import type { Drawing, Plot } from '../section';
import { drawLfsr } from './lfsr';
import { drawPath } from './path';
import { drawWfc } from './wfc/river';
import { drawWfcRows } from './wfc/rows';

export function drawBiome(plot: Plot, biome: RiverBiome): Drawing {
  if (biome.generator === 'lfsr') return drawLfsr(plot, biome);
  if (biome.generator === 'path') return drawPath(plot, biome);
  return biome.mode === 'rows' ? drawWfcRows(plot, biome) : drawWfc(plot, biome);
}
