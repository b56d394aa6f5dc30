import type * as z from 'zod';
import { number, object } from '../../../preset/fields';

const count = (title: string, description: string, least: number, top: number): z.ZodNumber =>
  number({ title, description, limits: [least, top * 10], slider: [least, top] });

const health = count('Health', 'The hits that it takes to destroy.', 1, 9);

const score = number({
  title: 'Score',
  description: 'Earned for destroying it.',
  limits: [0, 100000],
  slider: [0, 1000],
  unit: 'points',
});

const speed = number({
  title: 'Speed',
  description: 'Pixels moved in a tick.',
  limits: [0, 8],
  slider: [0, 3],
  step: 0.01,
});

const enemy = (hits: number, points: number, pace: number) =>
  object({ health: health.default(hits), score: score.default(points), speed: speed.default(pace) }).prefault(
    {},
  );

const target = (hits: number, points: number) =>
  object({ health: health.default(hits), score: score.default(points) }).prefault({});

export const riverGameSettings = object({
  fuelTicks: number({
    title: 'Tank',
    description: 'How long a full tank lasts, at any speed.',
    limits: [60, 1000000],
    slider: [300, 6000],
    unit: 'ticks',
  }).default(2048),
  refuel: count('Refuel rate', 'How many times as fast a depot fills the tank as it drains.', 1, 64).default(
    16,
  ),
  fuelWarning: number({
    title: 'Fuel warning',
    description: 'The share of the tank at which the warning starts.',
    limits: [0, 100],
    unit: '%',
  }).default(25),
  shotSpeed: number({
    title: 'Shot speed',
    description: 'Pixels that a shot gains on the plane in a tick.',
    limits: [1, 32],
    slider: [1, 16],
    unit: 'px',
  }).default(6),
  shotTicks: number({
    title: 'Reload',
    description: 'The least time from one shot to the next.',
    limits: [1, 600],
    slider: [2, 60],
    unit: 'ticks',
  }).default(5),
  lives: count('Lives', 'Planes in reserve at the start.', 0, 9).default(3),
  mostLives: count('Most lives', 'Extra lives stop at this many planes in reserve.', 0, 9).default(9),
  extraLife: number({
    title: 'Extra life',
    description: 'One more plane for every so many points. 0 is never.',
    limits: [0, 10000000],
    slider: [0, 50000],
    unit: 'points',
  }).default(10000),
  calmSections: count('Calm start', 'Ships and helicopters lie still for this many sections.', 0, 10).default(
    1,
  ),
  ship: enemy(2, 30, 0.5).meta({
    title: 'Ships',
    description: 'They sail from bank to bank and turn round.',
  }),
  helicopter: enemy(1, 60, 0.5).meta({
    title: 'Helicopters',
    description: 'They hover, then dart across the water.',
  }),
  jet: enemy(1, 100, 1).meta({ title: 'Jets', description: 'They cross the whole map, banks and all.' }),
  depot: target(1, 80).meta({ title: 'Depots', description: 'Fly over one to refuel, or shoot it.' }),
  bridge: target(3, 500).meta({ title: 'Bridges', description: 'A destroyed bridge is a checkpoint.' }),
}).meta({ title: 'Game', description: 'The rules of the river game.' });

export type RiverGameSettings = z.output<typeof riverGameSettings>;
