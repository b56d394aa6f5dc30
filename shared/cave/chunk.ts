import { multiply, ONE, type Fixed } from '../core/fixed';
import { clamp } from '../core/numbers';
import { hash, pickWeighted } from '../core/random';
import { runAt, type BiomeRun, type Scheduled } from '../core/schedule';
import {
  CHUNK_WIDTH,
  evaluate,
  POSITIONS,
  releaseValues,
  spread,
  type Scope,
  type Term,
} from './expression/evaluate';
import { ease } from './expression/operations';

export { CHUNK_WIDTH };

export interface Rock {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the craft can hit in 128 columns. A rock's x counts from the start of the cave. */
export interface Walls {
  roof: Int16Array;
  floor: Int16Array;
  rocks: Rock[];
}

export interface PlannedEntry {
  weight: number;
  shape: Term;
  /** Its place in the biome's `chunks`. */
  index: number;
}

export interface PlannedBiome extends Scheduled {
  name: string;
  inTurn: boolean;
  entries: PlannedEntry[];
}

/** A preset's terrain, compiled. */
export interface CavePlan {
  height: number;
  blend: number;
  biomes: PlannedBiome[];
}

export interface Chunk extends Walls {
  index: number;
  speed: number;
  run: BiomeRun<PlannedBiome>;
  entry: PlannedEntry;
  /** The roof and floor at p = 1, which the next chunk is blended from. */
  ends: Fixed[];
  /** Whether repair has been here. */
  touched?: boolean;
}

/** What a chunk needs of the one before it. */
export type Join = Partial<Pick<Chunk, 'run' | 'ends'>>;

export function scopeOf(seed: number, speed: number, distance: number): Scope {
  releaseValues();
  return { p: POSITIONS, speed, distance, key: hash(seed, distance), side: 0, rocks: [] };
}

export function drawChunk(
  plan: CavePlan,
  seed: number,
  speed: number,
  index: number,
  before: Join = {},
): Chunk {
  const scope = scopeOf(seed, speed, index);
  const run = runAt(plan.biomes, seed, index, speed, before.run);
  const { entries, inTurn } = run.biome;
  const entry = inTurn ? entries[(index - run.from) % entries.length] : pickWeighted(scope.key, entries)!;
  const bottom = plan.height * ONE;
  const ends: Fixed[] = [];

  const [roof, floor] = [0, 1].map((side) => {
    const values = spread(evaluate(entry.shape, { ...scope, side }));
    const step = before.ends ? before.ends[side] - clamp(values[0], 0, bottom) : 0;
    const rows = new Int16Array(CHUNK_WIDTH);
    for (let column = 0; column < CHUNK_WIDTH; column++) {
      const left = column < plan.blend ? ease(step, 0, Math.floor((column * ONE) / plan.blend)) : 0;
      rows[column] = clamp(clamp(values[column], 0, bottom) + left, 0, bottom) >> 16;
    }
    ends.push(clamp(values[CHUNK_WIDTH], 0, bottom));
    return rows;
  });
  return { index, speed, run, entry, ends, roof, floor, rocks: placeRocks(scope, roof, floor) };
}

/** A rock stays inside its chunk. Its y is a share of the gap, so that it follows whatever it is added to. */
export function placeRocks(scope: Scope, roof: Int16Array, floor: Int16Array): Rock[] {
  return scope.rocks
    .map(([xs, ys, widths, heights]) => {
      const at = clamp(xs[0] >> 16, 0, CHUNK_WIDTH - 1);
      const width = clamp(widths[at] >> 16, 0, CHUNK_WIDTH);
      const x = Math.min(at, CHUNK_WIDTH - width);
      const middle = x + (width >> 1);
      const gap = floor[middle] - roof[middle];
      const height = Math.min(heights[at] >> 16, gap);
      const y = roof[middle] + multiply(gap - height, clamp(ys[at], 0, ONE));
      return { x: scope.distance * CHUNK_WIDTH + x, y, width, height };
    })
    .filter(isSolid)
    .sort((a, b) => a.x - b.x);
}

export function isSolid(rock: Rock): boolean {
  return rock.width > 0 && rock.height > 0;
}
