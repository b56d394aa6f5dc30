// The knobs that a schema describes: the craft, the game's rules and the biomes' own settings.
import type * as z from 'zod';
import { caveBiome, cavePreset } from '../../terrains/cave/schema';
import type { Range } from '../../core/numbers';
import { describeField, fieldsOf } from '../../preset/describe';
import { valueAt } from '../../preset/edit';
import type { Preset } from '../../preset/preset';
import type { Path } from '../../preset/problems';
import { riverBiome } from '../../terrains/river/biomes';
import { riverPreset } from '../../terrains/river/schema';
import { reachOf, type Direction, type Knob } from './knobs';

/** A setting's keys, the way that makes it easier if that is plain, and whether it is ticked at first. */
type Entry = readonly [keys: string, easier?: Direction, suggested?: boolean];

const CRAFT: Entry[] = [
  ['craft.width', -1],
  ['craft.height', -1],
  ['view', 1],
];

const SETTINGS: Record<Preset['kind'], Entry[]> = {
  cave: [...CRAFT, ['craft.gravity'], ['craft.lift'], ['craft.maxFall'], ['craft.maxRise'], ['blend', 1]],
  river: [
    ...CRAFT,
    ['craft.steer'],
    ['throat', 1],
    ['game.fuelTicks', 1],
    ['game.shotTicks', -1],
    ['game.ship.speed', -1, true],
    ['game.ship.health', -1],
    ['game.helicopter.speed', -1, true],
    ['game.jet.speed', -1],
    ['game.bridge.health', -1],
  ],
};

/** Each kind of biome has only some of these. */
const BIOME: Entry[] = [
  ['width', 1, true],
  ['straight', 1, true],
  ['narrowest', 1, true],
  ['narrowestLater', 1, true],
  ['spread', 1, true],
  ['objects.enemies.start', -1, true],
  ['objects.enemies.end', -1, true],
  ['bendiness', -1],
  ['patch', 1],
  ['roughness', -1],
  ['islands', -1],
  ['objects.depots.start', 1],
  ['objects.depots.end', 1],
  ['weight'],
];

export function settingKnobs(preset: Preset): Knob[] {
  const ofBiomes = preset.biomes.flatMap((biome) => {
    const generator = 'generator' in biome && biome.generator;
    const schema = riverBiome.options.find(({ shape }) => shape.generator.value === generator) ?? caveBiome;
    return BIOME.flatMap((entry) => knobOf(preset, schema, ['biomes', biome.name], entry) ?? []);
  });
  const whole = SETTINGS[preset.kind].map((entry) => {
    const knob = knobOf(preset, preset.kind === 'cave' ? cavePreset : riverPreset, [], entry)!;
    return { ...knob, group: 'craft and game', place: knob.group };
  });
  return [...ofBiomes, ...whole];
}

function knobOf(
  preset: Preset,
  schema: z.ZodType,
  base: Path,
  [keys, easier, suggested = false]: Entry,
): Knob | undefined {
  const steps = keys.split('.');
  const leaf = steps.reduce<z.ZodType | undefined>((parent, key) => parent && fieldsOf(parent)[key], schema);
  const field = leaf && describeField(leaf);
  if (!field) return undefined;
  const path = [...base, ...steps];
  const values = [valueAt(preset, path) as number | Range].flat();
  const isShare = field.limits[1] === 1;
  const owner = steps.at(-2);
  return {
    id: JSON.stringify(path),
    group: (owner && owner !== 'game' ? `${owner} ${field.title}` : field.title).toLowerCase(),
    place: String(base.at(-1)),
    path,
    values,
    reach: values.map((value) => (isShare ? field.limits : reachOf(value, field.slider))),
    step: field.step,
    easier,
    suggested,
  };
}
