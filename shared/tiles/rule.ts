// The schema of one tile rule.
import * as z from 'zod';
import { choice, number, object, toggle, type Label } from '../preset/fields';

export const MOST_VARIANTS = 256;
export const LARGEST_TILE_ID = 999_999;
export const LEAST_WEIGHT = 0.001;
export const OUTSIDES = ['extend', 'land', 'water', 'none'] as const;

/** Unlike physics, these need not be whole hundredths: other editors' files hold weights such as 0.005. */
function fraction(label: Label, most: number): z.ZodNumber {
  const error = `${label.title} must be a number from 0 to ${most}.`;
  return z
    .number({ error })
    .min(0, { error })
    .max(most, { error })
    .meta({ control: 'number', step: 0.01, slider: [0, Math.min(most, 10)], ...label });
}

export const outside = choice(
  {
    title: 'Outside',
    description:
      'What lies beyond the map: the nearest cell (extend), land, water, or nothing, so that a rule which tests such a cell does not match (none).',
  },
  OUTSIDES,
);

const tileId = number({
  title: 'Tile id',
  description: 'Counted from 0, row by row across the sheet.',
  limits: [0, LARGEST_TILE_ID],
});

const weightedTile = object({
  id: tileId,
  weight: fraction(
    { title: 'Weight', description: "How often this tile is picked, against the rule's others." },
    10_000,
  ).optional(),
});

const variant = z.union([tileId, weightedTile], {
  error: `A tile is an id from 0 to ${LARGEST_TILE_ID}, or one with a weight, such as { "id": 6, "weight": 0.25 }.`,
});

const patternError = 'A pattern is three rows of three squares: "#" land, "~" water or "?" either.';

export const rule = object({
  when: z
    .array(z.string({ error: patternError }).regex(/^[#~?]{3}$/, { error: patternError }))
    .length(3, { error: patternError })
    .meta({ title: 'Pattern', description: `${patternError} The top row comes first.` }),
  tiles: z
    .array(variant)
    .min(1, { error: 'List at least one tile.', abort: true })
    .max(MOST_VARIANTS, { error: `A rule can have at most ${MOST_VARIANTS} tiles.` })
    .refine((tiles) => tiles.some((tile) => typeof tile === 'number' || (tile.weight ?? 1) >= LEAST_WEIGHT), {
      error: `At least one tile needs a weight of ${LEAST_WEIGHT} or more.`,
    })
    .meta({ title: 'Tiles', description: 'One of these is picked for each cell, by weight.' }),
  flipX: toggle({
    title: 'Flip X',
    description: 'Also try the pattern mirrored left to right, and mirror the tile to match.',
  }).optional(),
  flipY: toggle({
    title: 'Flip Y',
    description: 'Also try the pattern upside down, and flip the tile to match.',
  }).optional(),
  rotate: toggle({
    title: 'Rotate',
    description: 'Also try the pattern at each quarter turn, and turn the tile to match.',
  }).optional(),
  through: toggle({
    title: 'See-through',
    description: 'Put this tile on top, and let later rules add theirs beneath.',
  }).optional(),
  stack: toggle({
    title: 'Stack',
    description: 'Add a tile for every flip that matches, as a see-through rule does, but still stop here.',
  }).optional(),
  chance: fraction(
    { title: 'Chance', description: 'The share of matching cells to which the rule applies.' },
    1,
  ).optional(),
  outside: outside.optional(),
});

export type Outside = z.output<typeof outside>;
export type Variant = z.output<typeof variant>;
export type Rule = z.output<typeof rule>;
