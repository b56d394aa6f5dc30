import { multiply, ONE, type Fixed } from '../../core/fixed';
import { clamp } from '../../core/numbers';
import { hash, pickWeighted } from '../../core/random';
import { runAt, type BiomeRun, type Scheduled } from '../../core/schedule';
import {
  CHUNK_WIDTH,
  evaluate,
  POSITIONS,
  releaseValues,
  spread,
  type Drawing,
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
  roof: number[];
  floor: number[];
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
  choices: PlannedEntry[];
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

export function scopeOf(seed: number, speed: number, index: number): Scope {
  releaseValues();
  return { key: hash(seed, index), drawing: { index, speed, side: 0, rocks: [] } };
}

export function evaluateSide(shape: Term, scope: Scope, side: number): Int32Array {
  scope.drawing.side = side;
  return spread(evaluate(shape, scope, POSITIONS));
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
  const { choices, inTurn } = run.biome;
  const entry = inTurn ? choices[(index - run.from) % choices.length] : pickWeighted(scope.key, choices)!;
  const { blend } = plan;
  const bottom = plan.height * ONE;
  const ends: Fixed[] = [];

  const [roof, floor] = [0, 1].map((side) => {
    const values = evaluateSide(entry.shape, scope, side);
    const rows = Array<number>(CHUNK_WIDTH);
    const step = before.ends ? before.ends[side] - clamp(values[0], 0, bottom) : 0;
    for (let column = 0; column < CHUNK_WIDTH; column++) {
      let value = clamp(values[column], 0, bottom);
      if (column < blend) value = clamp(value + ease(step, 0, Math.floor((column * ONE) / blend)), 0, bottom);
      rows[column] = value >> 16;
    }
    ends.push(clamp(values[CHUNK_WIDTH], 0, bottom));
    return rows;
  });
  return { index, speed, run, entry, ends, roof, floor, rocks: placeRocks(scope.drawing, roof, floor) };
}

/** A rock is cut off at its chunk's end. Its y is a share of the gap, so it follows whatever it is added to. */
export function placeRocks({ index, rocks }: Drawing, roof: number[], floor: number[]): Rock[] {
  return rocks
    .map(([xs, ys, widths, heights]) => {
      const x = clamp(xs[0] >> 16, 0, CHUNK_WIDTH - 1);
      const gap = floor[x] - roof[x];
      const height = Math.min(heights[x] >> 16, gap);
      const y = roof[x] + multiply(gap - height, clamp(ys[x], 0, ONE));
      return { x: index * CHUNK_WIDTH + x, y, width: Math.min(widths[x] >> 16, CHUNK_WIDTH - x), height };
    })
    .filter(isSolid);
}

export function isSolid(rock: Rock): boolean {
  return rock.width > 0 && rock.height > 0;
}
