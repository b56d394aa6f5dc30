import type * as z from 'zod';
import { number, object } from '../preset/fields';

export const PLAYER_NAMES = ['novice', 'average', 'expert'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export const CAVEAT = 'These players are a model that has not been checked against people.';

const player = (
  title: string,
  reaction: number,
  timingError: number,
  actionRate: number,
  lookAhead: number,
) =>
  object({
    reaction: number({
      title: 'Reaction',
      description: 'From seeing something to the first press that can answer it.',
      limits: [0, 1000],
      slider: [0, 600],
      unit: 'ms',
    }).default(reaction),
    timingError: number({
      title: 'Timing error',
      description: 'The standard deviation of how early or late a press or release lands.',
      limits: [0, 500],
      slider: [0, 150],
      unit: 'ms',
    }).default(timingError),
    actionRate: number({
      title: 'Action rate',
      description: 'The most taps that each hand makes in a second. 0 is no limit.',
      limits: [0, 30],
      slider: [0, 15],
      step: 0.01,
    }).default(actionRate),
    lookAhead: number({
      title: 'Look-ahead',
      description: 'How much of the screen in front of the craft is taken in. 0 is no limit.',
      limits: [0, 100],
      unit: '%',
    }).default(lookAhead),
  })
    .prefault({})
    .meta({ title, description: 'The limits of a simulated player.' });

export const players = object({
  novice: player('Novice', 320, 61, 4, 60),
  average: player('Average', 288, 48, 6, 80),
  expert: player('Expert', 250, 36, 7.7, 100),
}).meta({
  title: 'Players',
  description: `The simulated players that Balance flies. ${CAVEAT}`,
});

export type Limits = z.output<typeof players>[PlayerName];
