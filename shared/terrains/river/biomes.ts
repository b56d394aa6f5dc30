// The settings of a river's biomes: those that all share, then each generator's own.
import * as z from 'zod';
import { biomeFields } from '../../preset/common';
import { choice, colour, number, object, range, toggle } from '../../preset/fields';
import { tileSet } from '../../tiles/schema';
import { DEFAULT_SAMPLE, LARGEST_SAMPLE } from './sample/sample';

const share = (title: string, description: string): z.ZodNumber =>
  number({ title, description, limits: [0, 1], step: 0.01, rounded: true });

const density = (title: string, description: string, start: number, end: number) =>
  object({
    start: share('At first', 'The share of places that have one in the first section.').default(start),
    end: share('Later', 'The share of places that have one once the ramp is over.').default(end),
  })
    .prefault({})
    .meta({ title, description });

const mix = (title: string): z.ZodNumber =>
  number({
    title,
    description: 'How often an enemy is of this kind, against the others.',
    limits: [0, 100],
    slider: [0, 10],
    step: 0.01,
  });

const objects = object({
  depots: density('Depots', 'Fuel. With repair on, more are added where the route would run dry.', 0.2, 0.08),
  enemies: density(
    'Enemies',
    'They take the places that depots leave, where there is room for a fair fight.',
    0.4,
    0.8,
  ),
  scenery: density('Scenery', 'Trees, houses and rocks inland.', 0.6, 0.6),
  ramp: number({
    title: 'Ramp',
    description: 'The distance over which each density moves from its first value to its later one.',
    limits: [1, 100000],
    slider: [1, 100],
    unit: 'sections',
  }).default(48),
  ships: mix('Ships').default(3),
  helicopters: mix('Helicopters').default(3),
  jets: mix('Jets').default(1),
})
  .prefault({})
  .meta({
    title: 'Objects',
    description: 'There is a place for an object every 32 pixels, or further apart for a larger craft.',
  });

const common = {
  ...biomeFields,
  color: colour({ title: 'Colour', description: "The biome's colour in charts." }).optional(),
};
/** It is in the text alone: nothing that reads a preset ever sees it. */
const shelved = z
  .record(z.string(), z.unknown())
  .transform(() => undefined)
  .optional()
  .meta({
    description: "Other generators' settings, kept for when you go back to one. They have no effect.",
  });

const contents = { objects, tiles: tileSet.optional(), shelved };

const generator = <Name extends string>(name: Name, description: string): z.ZodLiteral<Name> =>
  z.literal(name).meta({ title: 'Generator', description });

const cells = (title: string, description: string, top: number) => ({
  title,
  description,
  limits: [1, 1024] as const,
  slider: [2, top] as const,
  unit: 'cells',
});

const bendiness = share('Bendiness', 'How far the river swings from side to side.');

const pathBiome = object({
  generator: generator('path', 'Plans a line with A*, widens it and rounds its banks.'),
  ...common,
  bendiness: bendiness.default(0.6),
  patch: number({
    title: 'Bend length',
    description: 'The length of each planned patch, from one bend to the next.',
    limits: [4, 1024],
    slider: [12, 64],
    unit: 'rows',
  }).default(28),
  width: range(cells('Width', 'From the narrows to the lakes.', 30)).default([6, 13]),
  roughness: share('Roughness', 'How much each bank wanders by itself.').default(0.3),
  fillet: number({
    title: 'Fillet radius',
    description: 'How far along the bank each corner is rounded.',
    limits: [0, 32],
    slider: [0, 8],
    unit: 'cells',
  }).default(3),
  islands: share('Islands', 'The chance of an island at each place that could hold one.').default(0.3),
  mirror: toggle({ title: 'Mirror', description: 'Make the left bank mirror the right.' }).default(false),
  ...contents,
});

const lfsrBiome = object({
  generator: generator('lfsr', 'Mirrored blocks read from a 16-bit shift register, as in 1982.'),
  ...common,
  straight: share('Straight width', "Of every other section, as a share of the map's width.").default(0.45),
  narrowest: share('Narrowest at first', "The least width of a block, as a share of the map's.").default(0.4),
  narrowestLater: share('Narrowest later', 'The least width once the river has narrowed.').default(0.1),
  narrowing: number({
    title: 'Narrowing',
    description: 'The distance over which the river and its channels narrow.',
    limits: [1, 100000],
    slider: [1, 100],
    unit: 'sections',
  }).default(24),
  islands: share('Islands', 'The chance in each block that an island starts or ends.').default(0.25),
  ...contents,
});

const sampleSize = `A sample has from 1 to ${LARGEST_SAMPLE} rows.`;

const wfcBiome = object({
  generator: generator('wfc', 'Wave function collapse: banks in the manner of a painted sample.'),
  ...common,
  mode: choice(
    { title: 'Mode', description: '"2d" makes one river. "rows" ties only one cell to the row before.' },
    ['2d', 'rows'],
  ).default('2d'),
  sample: z
    .array(z.string())
    .min(1, { error: sampleSize })
    .max(LARGEST_SAMPLE, { error: sampleSize })
    .default(DEFAULT_SAMPLE)
    .meta({ title: 'Sample', description: 'Rows of # (land) and ~ (water), as seen on screen.' }),
  bendiness: bendiness.default(0.5),
  spread: number({
    ...cells('Spread', 'How far the water may reach on each side of the planned band.', 16),
    limits: [1, 256],
  }).default(8),
  ...contents,
});

export const riverBiome = z.discriminatedUnion('generator', [pathBiome, lfsrBiome, wfcBiome], {
  error: (issue) =>
    issue.code === 'invalid_union' ? 'A biome\'s "generator" must be "path", "lfsr" or "wfc".' : undefined,
});

export type RiverBiome = z.output<typeof riverBiome>;
export type PathBiome = z.output<typeof pathBiome>;
export type LfsrBiome = z.output<typeof lfsrBiome>;
export type WfcBiome = z.output<typeof wfcBiome>;
