// A few numbers for the start of each seed's terrain, to show how much one seed differs from the next.
import { CHUNK_WIDTH } from '../kernel/cave/terms';
import type { CavePreset } from '../terrains/cave/schema';
import { caveTerrain } from '../terrains/cave/terrain';
import type { Span, Stretch } from '../core/course';
import type { Preset } from '../preset/preset';
import { WATER } from '../kernel/river/grid';
import { measureShape } from '../terrains/river/compare';
import { createRiver } from '../terrains/river/river';
import type { RiverPreset } from '../terrains/river/schema';
import { readStretch } from '../terrains/river/stretch';

export const CHUNKS_MEASURED = 16;
export const SECTIONS_MEASURED = 4;

/** The first two of each are what the scatter starts with. */
export const MEASURES = {
  cave: {
    narrowest: 'Narrowest gap (px)',
    steepest: 'Steepness (px in 16 columns)',
    mean: 'Mean gap (px)',
    winding: 'Climb and dive (px a chunk)',
    obstacles: 'Rocks',
    biomes: 'Biomes met',
    repairs: 'Repairs',
  },
  river: {
    mean: 'Mean width (px)',
    winding: 'Bendiness (px sideways in 100)',
    narrowest: 'Narrowest water (px)',
    obstacles: 'Enemies',
    depots: 'Depots',
    biomes: 'Biomes met',
    repairs: 'Repairs',
  },
} as const;

export type Measure = keyof typeof MEASURES.cave | keyof typeof MEASURES.river;

export interface SeedMeasures {
  seed: number;
  values: Partial<Record<Measure, number>>;
  /** The biome that most of it is. */
  biome: string;
}

/** Slopes are taken over this many columns, so that the grain of the rock is not mistaken for one. */
const STRIDE = 16;

export function measureSeeds({
  preset,
  speed,
  seeds,
}: {
  preset: Preset;
  speed: number;
  seeds: number[];
}): SeedMeasures[] {
  return seeds.map((seed) =>
    preset.kind === 'cave' ? measureCave(preset, seed, speed) : measureRiver(preset, seed),
  );
}

function measureCave(preset: CavePreset, seed: number, speed: number): SeedMeasures {
  const terrain = caveTerrain(preset, { seed, speed, length: CHUNKS_MEASURED * CHUNK_WIDTH });
  const { roof, floor, rocks } = terrain;
  const gaps = roof.map((top, x) => Math.max(0, floor[x] - top));
  const pastRocks = rocks.map(({ x, y, height }) => Math.max(y - roof[x], floor[x] - y - height));
  const middles = roof.map((top, x) => (top + floor[x]) / 2);
  const slopes = middles.slice(STRIDE).map((middle, x) => Math.abs(middle - middles[x]));
  return summarise(seed, terrain, {
    narrowest: Math.min(...gaps, ...pastRocks),
    steepest: Math.max(...slopes),
    mean: meanOf(gaps),
    winding: (meanOf(slopes) * CHUNK_WIDTH) / STRIDE,
    obstacles: rocks.length,
  });
}

function measureRiver(preset: RiverPreset, seed: number): SeedMeasures {
  const river = createRiver(preset, seed);
  const stretch = readStretch(river, { from: 0, to: SECTIONS_MEASURED * river.rows }, true);
  const { cells, objects, to: rows } = stretch;
  const { narrowest, bendiness } = measureShape(cells, river.columns);
  const depots = objects.filter(({ kind }) => kind === 'depot').length;
  return summarise(seed, stretch, {
    mean: (cells.filter((cell) => cell === WATER).length * river.cell) / rows,
    winding: 100 * bendiness,
    narrowest: narrowest * river.cell,
    obstacles: objects.filter(({ kind }) => kind !== 'scenery').length - depots,
    depots,
  });
}

function summarise(
  seed: number,
  { spans, repairs }: { spans: Span[]; repairs: Stretch[] },
  values: SeedMeasures['values'],
): SeedMeasures {
  const counts = new Map<string, number>();
  for (const { biome } of spans) counts.set(biome, (counts.get(biome) ?? 0) + 1);
  const [biome] = [...counts].reduce((most, other) => (other[1] > most[1] ? other : most));
  return { seed, biome, values: { ...values, biomes: counts.size, repairs: repairs.length } };
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
