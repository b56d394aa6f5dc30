import { multiply, ONE, type Fixed } from '../fixed';
import { clamp } from '../numbers';
import { divideDown } from '../primitives';
import { pickIndex } from '../random';
import { NO_RUN, runAt, type BiomeRun, type Slot } from '../schedule';
import { ease } from './operations';
import {
  beginSketch,
  CHUNK_WIDTH,
  evaluateSide,
  valueAt,
  type Sketch,
  type Term,
  type Values,
} from './terms';

/** A rock or a coin. Its x counts from the start of the cave, and y is its top edge. */
export interface CaveBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What the craft can hit in one chunk. */
export interface Walls {
  roof: number[];
  floor: number[];
  rocks: CaveBox[];
}

export interface CaveBiome {
  name: string;
  shapes: Term[];
  /** The running totals of the shapes' weights. Without them, the shapes are taken in turn. */
  totals?: number[];
}

/** The terrain as the designer drew it. Each biome has the slot of the same index. */
export interface CaveDesign {
  height: number;
  blend: number;
  /** The steps in a pixel, which speeds are counted in. */
  pixel: number;
  slots: Slot[];
  biomes: CaveBiome[];
}

/** What a chunk needs of the one before it. */
export interface Join {
  run: BiomeRun;
  /** The roof and floor at p = 1, which are blended from. The first chunk has none. */
  ends: Fixed[];
}

export const NO_JOIN: Join = { run: NO_RUN, ends: [] };

export interface Chunk extends Walls {
  index: number;
  speed: number;
  biome: string;
  /** Which of the biome's `shapes` drew it. */
  shape: number;
  join: Join;
  coins: CaveBox[];
  repaired: boolean;
}

export function drawChunk(
  design: CaveDesign,
  seed: number,
  speed: number,
  index: number,
  before: Join,
): Chunk {
  const scope = beginSketch(seed, divideDown(speed * ONE + (design.pixel >> 1), design.pixel), index);
  const run = runAt(design.slots, seed, index, speed, before.run);
  const { name, shapes, totals } = design.biomes[run.biome];
  const shape = totals === undefined ? (index - run.from) % shapes.length : pickIndex(scope.key, totals);
  const join: Join = { run, ends: [] };
  const roof = drawWall(design, evaluateSide(shapes[shape], scope, 0), before, join);
  const floor = drawWall(design, evaluateSide(shapes[shape], scope, 1), before, join);
  const rocks = placeRocks(scope.sketch, roof, floor);
  return { index, speed, biome: name, shape, join, roof, floor, rocks, coins: [], repaired: false };
}

/** Gives a wall's rows, blended from the end of the chunk before, and adds its own end to `join`. */
function drawWall(design: CaveDesign, values: Values, before: Join, join: Join): number[] {
  const { blend } = design;
  const bottom = design.height * ONE;
  const step =
    before.ends.length > 0 ? before.ends[join.ends.length] - clamp(valueAt(values, 0), 0, bottom) : 0;
  const rows: number[] = [];
  for (let column = 0; column < CHUNK_WIDTH; column++) {
    let value = clamp(valueAt(values, column), 0, bottom);
    if (column < blend) value = clamp(value + ease(step, 0, divideDown(column * ONE, blend)), 0, bottom);
    rows.push(value >> 16);
  }
  join.ends.push(clamp(valueAt(values, CHUNK_WIDTH), 0, bottom));
  return rows;
}

/** A rock is cut off at its chunk's end. Its y is a share of the gap, so it follows whatever it is added to. */
export function placeRocks(sketch: Sketch, roof: number[], floor: number[]): CaveBox[] {
  const rocks: CaveBox[] = [];
  for (const rock of sketch.rocks) {
    const column = clamp(valueAt(rock[0], 0) >> 16, 0, CHUNK_WIDTH - 1);
    const gap = floor[column] - roof[column];
    const width = Math.min(valueAt(rock[2], column) >> 16, CHUNK_WIDTH - column);
    const height = Math.min(valueAt(rock[3], column) >> 16, gap);
    const y = roof[column] + multiply(gap - height, clamp(valueAt(rock[1], column), 0, ONE));
    if (width > 0 && height > 0) rocks.push({ x: sketch.index * CHUNK_WIDTH + column, y, width, height });
  }
  return rocks;
}
