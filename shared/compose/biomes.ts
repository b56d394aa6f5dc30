import { shapeWith } from '../terrains/cave/compose/shapes';
import { fieldsOf } from '../preset/describe';
import { setValue, setValues, type Change } from '../preset/edit';
import type { Preset } from '../preset/preset';
import { riverBiome, type RiverBiome } from '../terrains/river/biomes';
import { freshColours } from './colours';
import { writtenAt } from './parts';

export type GeneratorName = RiverBiome['generator'];

/** The schema of a river's biome, by its generator. */
export const GENERATORS = new Map(riverBiome.options.map((schema) => [schema.shape.generator.value, schema]));

export function addBiome(text: string, preset: Preset, name: string): string {
  const colors = freshColours(preset);
  if (preset.kind === 'river')
    return setValue(text, ['biomes', name], { name, generator: 'path', color: colors.edge });
  const stocked = shapeWith({ text, chunks: preset.chunks });
  return setValue(stocked.text, ['biomes', name], {
    name,
    length: [2, 4],
    colors,
    chunks: [{ shape: stocked.shape }],
  });
}

/** Settings that the new generator does not have are removed, since they would be errors. */
export function setGenerator(text: string, biome: string, generator: GeneratorName): string {
  const known = fieldsOf(GENERATORS.get(generator)!);
  const strangers = Object.keys(writtenAt<object>(text, ['biomes', biome])).filter((key) => !(key in known));
  return setValues(text, [
    [['biomes', biome, 'generator'], generator],
    ...strangers.map((key): Change => [['biomes', biome, key], undefined]),
  ]);
}
