import { fieldsOf } from '../../../preset/describe';
import { setValue } from '../../../preset/edit';
import { deleteMember, excerptsIn, insertExcerpts } from '../../../preset/excerpts';
import type { Path } from '../../../preset/problems';
import { riverBiome, type RiverBiome } from '../biomes';
import { freshColours } from '../../common/colours';
import type { RiverPreset } from '../schema';

export type GeneratorName = RiverBiome['generator'];

/** The schema of a river's biome, by its generator. */
export const GENERATORS = new Map(riverBiome.options.map((schema) => [schema.shape.generator.value, schema]));

export function addBiome(text: string, { biomes }: RiverPreset, name: string): string {
  const { edge } = freshColours(biomes.map(({ color }) => color));
  return setValue(text, ['biomes', name], { name, generator: 'path', color: edge });
}

/** The settings that the new generator lacks are shelved, comments and all, and those that it has come back. */
export function setGenerator(text: string, biome: string, generator: GeneratorName): string {
  const known = fieldsOf(GENERATORS.get(generator)!);
  const isKnown = (key: string): boolean => Object.hasOwn(known, key);
  const [path, shelf] = [
    ['biomes', biome],
    ['biomes', biome, 'shelved'],
  ];
  const shelved = moveSettings(text, path, shelf, (key) => !isKnown(key));
  const restored = moveSettings(shelved, shelf, path, (key) => isKnown(key) && key !== 'shelved');
  const isBare = excerptsIn(restored, shelf).length === 0;
  return setValue(
    isBare ? setValue(restored, shelf, undefined) : restored,
    [...path, 'generator'],
    generator,
  );
}

/** Each replaces any of the same name there. */
function moveSettings(text: string, from: Path, to: Path, moves: (key: string) => boolean): string {
  const settings = excerptsIn(text, from).filter(({ name }) => moves(name!));
  const taken = excerptsIn(text, to).map(({ name }) => name);
  const replaced = settings.filter(({ name }) => taken.includes(name)).map(({ name }) => [...to, name!]);
  const gone = [...settings.map(({ name }) => [...from, name!]), ...replaced];
  return insertExcerpts(gone.reduce(deleteMember, text), to, settings);
}
