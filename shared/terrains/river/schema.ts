import * as z from 'zod';
import { players } from '../../playable/players';
import { craftSize, ladder, MOST_BIOMES, presetFields, view } from '../../preset/common';
import { namedList, number, object } from '../../preset/fields';
import { tileSet } from '../../tiles/schema';
import { riverBiome } from './biomes';
import { riverGameSettings } from './game/settings';

export const riverCraft = object({
  width: craftSize('Width').default(7),
  height: craftSize('Height').default(13),
  steer: number({
    title: 'Steer',
    description: 'Pixels moved sideways in a tick.',
    limits: [0.01, 16],
    slider: [0.01, 4],
    step: 0.01,
  }).default(1),
});

export const riverPreset = object({
  ...presetFields,
  kind: z.literal('river'),
  columns: number({
    title: 'Columns',
    description: 'Cells across the map.',
    limits: [5, 512],
    slider: [12, 64],
  }).default(32),
  cell: number({
    title: 'Cell',
    description: "A grid cell's size.",
    limits: [1, 64],
    slider: [2, 16],
    unit: 'px',
    sizesScreen: true,
  }).default(8),
  lane: number({
    title: 'Lane',
    description: 'The narrowest run of water.',
    limits: [1, 64],
    slider: [1, 8],
    unit: 'cells',
  }).default(3),
  section: number({
    title: 'Section',
    description: 'From one bridge to the next, rounded up to whole cells.',
    limits: [64, 8192],
    slider: [256, 2048],
    unit: 'px',
  }).default(1024),
  throat: number({
    title: 'Throat',
    description: 'The width of the straight, centred water at each bridge. Never less than the lane.',
    limits: [1, 512],
    slider: [3, 16],
    unit: 'cells',
  }).default(6),
  view: view.default(256),
  speeds: ladder.default([0.5, 1, 2]),
  craft: riverCraft.prefault({}).meta({ title: 'Craft', description: "The plane's size and steering." }),
  biomes: namedList('biomes', MOST_BIOMES, riverBiome),
  tiles: tileSet.optional(),
  game: riverGameSettings.prefault({}),
  players: players.prefault({}),
});

export type RiverCraft = z.output<typeof riverCraft>;
export type RiverPreset = z.output<typeof riverPreset>;
