// What the two terrains' level files have in common.
import * as z from 'zod';
import type { Tolerance, Verdict } from '../../core/course';
import { seed, speedField, versionFields } from '../../preset/common';
import { number } from '../../preset/fields';
import type { Fault } from '../../preset/problems';
import type { TerrainKind } from './facts';

/** A level's terrain, as the check sees it. */
export interface LevelTerrain {
  kind: TerrainKind;
  /** In slices. */
  length: number;
  pixelsInSlice: number;
  /** What its schema cannot see. */
  faults(): Fault[];
  prove(request: LevelRequest): Verdict;
}

export interface LevelRequest {
  speed: number;
  tolerance: Tolerance;
  /** Only this many columns or rows are proved. */
  length: number;
  route?: boolean;
}

const FAR = 1e9;

export const whole = (title: string, low = -FAR): z.ZodNumber =>
  number({ title, description: 'In pixels.', limits: [low, FAR] });
export const slices = <Slice extends z.ZodType>(slice: Slice, noun: string): z.ZodType<z.output<Slice>[]> =>
  list(slice).refine(({ length }) => length > 0, { error: `A terrain needs at least one ${noun}.` });

/** Stops at its first bad item, so that a million of them make one problem. */
export function list<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((items) => {
    const bad = Array.isArray(items) ? items.findIndex((each) => !item.safeParse(each).success) : -1;
    return bad < 0 ? items : (items as unknown[]).slice(0, bad + 1);
  }, z.array(item));
}

/** What the proof has no use for. */
export const unread = z.unknown().optional();

export const start = number({
  title: 'Start',
  description: "The craft's top edge in a cave, or its left edge on a river.",
  limits: [-FAR, FAR],
  step: 0.01,
}).optional();

export const levelFields = {
  ...versionFields,
  name: unread,
  seed: seed.optional(),
  speed: number(speedField).optional(),
  spans: list(z.object({ from: z.number(), to: z.number(), biome: z.string() })).default([]),
  repairs: unread,
  objects: unread,
};
