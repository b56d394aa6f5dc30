// A terrain file: what `thalweg generate` prints, or a level made anywhere else.
import * as z from 'zod';
import { caveCraft, cavePreset } from '../terrains/cave/schema';
import { seed, speedField, versionFields } from '../preset/common';
import { readDocument } from '../preset/document';
import { number, object } from '../preset/fields';
import type { Fault, Reading } from '../preset/problems';
import { outerValue } from '../preset/syntax';
import { upgrade } from '../preset/upgrade';
import { riverCraft, riverPreset } from '../terrains/river/schema';

/** Five million columns take about half of this. */
export const LARGEST_TERRAIN = 64 * 2 ** 20;
/** Above this many characters, knowing where every number is in the text costs too much memory to do in vain. */
const LONG_TEXT = 2 ** 20;
const FAR = 1e9;

const whole = (title: string, low = -FAR): z.ZodNumber =>
  number({ title, description: 'In pixels.', limits: [low, FAR] });
const slices = <Slice extends z.ZodType>(slice: Slice, noun: string): z.ZodType<z.output<Slice>[]> =>
  list(slice).refine(({ length }) => length > 0, { error: `A terrain needs at least one ${noun}.` });

/** Stops at its first bad item, so that a million of them make one problem. */
function list<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((items) => {
    const bad = Array.isArray(items) ? items.findIndex((each) => !item.safeParse(each).success) : -1;
    return bad < 0 ? items : (items as unknown[]).slice(0, bad + 1);
  }, z.array(item));
}

/** What the proof has no use for. */
const unread = z.unknown().optional();

const start = number({
  title: 'Start',
  description: "The craft's top edge in a cave, or its left edge on a river.",
  limits: [-FAR, FAR],
  step: 0.01,
}).optional();

const common = {
  ...versionFields,
  name: unread,
  seed: seed.optional(),
  speed: number(speedField).optional(),
  spans: list(z.object({ from: z.number(), to: z.number(), biome: z.string() })).default([]),
  repairs: unread,
  objects: unread,
};

const caveTerrain = object({
  ...common,
  kind: z.literal('cave-terrain'),
  height: cavePreset.shape.height,
  start,
  craft: caveCraft.prefault({}),
  roof: slices(z.number(), 'column'),
  floor: slices(z.number(), 'column'),
  rocks: list(
    object({ x: whole('x'), y: whole('y'), width: whole('Width', 0), height: whole('Height', 0) }),
  ).default([]),
});

const riverTerrain = object({
  ...common,
  kind: z.literal('river-terrain'),
  cell: riverPreset.shape.cell,
  start,
  craft: riverCraft.prefault({}),
  rows: slices(z.string(), 'row'),
  lane: unread,
  bridges: unread,
});

const terrainSchema = z.discriminatedUnion('kind', [caveTerrain, riverTerrain], {
  error: (issue) =>
    issue.code === 'invalid_union'
      ? 'A terrain\'s "kind" must be "cave-terrain" or "river-terrain".'
      : undefined,
});

export type Terrain = z.output<typeof terrainSchema>;

/** Whether a text says that it is a terrain. It reads only as far as the outermost "kind". */
export function isTerrain(text: string): boolean {
  return /terrain/i.test(outerValue(text, 'kind')?.value);
}

export function readTerrain(text: string): Reading<Terrain> {
  const value = text.length > LONG_TEXT ? readIfSound(text) : undefined;
  return value ? { value, problems: [] } : readDocument(text, terrainSchema, faultsOf);
}

function readIfSound(text: string): Terrain | undefined {
  try {
    const terrain = terrainSchema.parse(JSON.parse(upgrade(text)));
    return faultsOf(terrain).length === 0 ? terrain : undefined;
  } catch {
    return undefined;
  }
}

function faultsOf(terrain: Terrain): Fault[] {
  if (terrain.kind === 'river-terrain') return rowFaults(terrain.rows);
  const { roof, floor } = terrain;
  if (roof.length !== floor.length) {
    const message = `"roof" has ${roof.length} columns and "floor" has ${floor.length}. They must be equally long.`;
    return [{ path: ['floor'], at: 'key', message }];
  }
  return [];
}

function rowFaults(rows: string[]): Fault[] {
  const columns = rows[0].length;
  const index = rows.findIndex((row) => row.length !== columns || !/^[#~]+$/.test(row));
  if (index < 0) return [];
  const message = /^[#~]+$/.test(rows[index])
    ? `Row ${index} has ${rows[index].length} cells and row 0 has ${columns}. Rows must be equally long.`
    : `Row ${index} must be made of # (land) and ~ (water).`;
  return [{ path: ['rows', index], message }];
}
