import { setValue } from '../../../preset/edit';
import { freshColours } from '../../common/colours';
import type { CavePreset } from '../schema';
import { growthTo } from './rescale';
import { shapeWith } from './shapes';

export function addBiome(text: string, { biomes, chunks, height }: CavePreset, name: string): string {
  const colors = freshColours(biomes.map((biome) => biome.colors.edge));
  const stocked = shapeWith({ text, chunks, height });
  return setValue(stocked.text, ['biomes', name], {
    name,
    length: [2, 4].map((count) => Math.ceil(count * growthTo(height).level)),
    colors,
    chunks: [{ shape: stocked.shape }],
  });
}
