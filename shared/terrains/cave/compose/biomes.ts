import { setValue } from '../../../preset/edit';
import { freshColours } from '../../common/colours';
import type { CavePreset } from '../schema';
import { shapeWith } from './shapes';

export function addBiome(text: string, { biomes, chunks }: CavePreset, name: string): string {
  const colors = freshColours(biomes.map((biome) => biome.colors.edge));
  const stocked = shapeWith({ text, chunks });
  return setValue(stocked.text, ['biomes', name], {
    name,
    length: [2, 4],
    colors,
    chunks: [{ shape: stocked.shape }],
  });
}
