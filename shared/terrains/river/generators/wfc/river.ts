// Mode `2d`: wave function collapse, held to a planned lane so that the result is one river.
import { clamp } from '../../../../core/numbers';
import { createRandom, hash, type Random } from '../../../../core/random';
import type { WfcBiome } from '../../biomes';
import { allLand, LAND, rowOf, WATER } from '../../cells';
import { cellsToFly, rowsFromThroat } from '../../frame';
import { fillDeadEnds } from '../../repair/lanes';
import { drawThroats, type Drawing, type Plot } from '../../section';
import { FINE, roundCorners, toCells } from '../curves';
import { followable, planCourse } from '../plan';
import { CENTRE, learn, TWO_COLUMNS, type Lesson } from './learn';
import { tilesWhere, type Model } from './model';
import { Wave } from './wave';

export type WfcSettings = Pick<WfcBiome, 'sample' | 'bendiness' | 'spread'>;

/** In a brief, a cell is land, water, or left to the wave. */
export const OPEN = 2;

const PATCH = 30;
/** Half a cell in a row. */
const STEEPEST = FINE / 2;

export function drawWfc(plot: Plot, { sample, bendiness, spread }: WfcSettings): Drawing {
  const lesson = learn(sample);
  const random = createRandom(hash(plot.key, 2));
  const width = Math.min(plot.columns - 2, Math.max(plot.lane, cellsToFly(plot) + 2));
  const { line } = planCourse(plot, bendiness, PATCH, (width >> 1) + 2);
  const lane = roundCorners(followable(plot, line, STEEPEST), 4);

  function brief(reach: number, throats: boolean): Uint8Array {
    const cells = allLand(plot);
    const { columns, throatBank } = plot;
    lane.forEach((middle, row) => {
      const tapered = Math.min(width, columns - 2 * throatBank + Math.max(0, rowsFromThroat(plot, row) - 1));
      const left = clamp(toCells(middle - (tapered * FINE) / 2), 1, columns - 1 - tapered);
      rowOf(cells, columns, row)
        .fill(OPEN, Math.max(1, left - reach), Math.min(columns - 1, left + tapered + reach))
        .fill(WATER, left, left + tapered);
    });
    if (throats) drawThroats(cells, plot);
    return cells;
  }

  // A sample may lack the turns that the plan takes, so each try asks for less. The last is the bare lane.
  const cells =
    fill(lesson, lesson.strict, brief(spread, true), plot.columns, random) ??
    fill(lesson, lesson.loose, brief(spread, true), plot.columns, random) ??
    fill(lesson, lesson.loose, brief(plot.columns, false), plot.columns, random) ??
    brief(0, true);
  drawThroats(cells, plot);
  fillDeadEnds(cells, plot);
  return { cells };
}

/** Decides the open cells of a brief with a lesson's tiles, if it can. */
export function fill(
  { patterns }: Lesson,
  model: Model,
  brief: Uint8Array,
  columns: number,
  random: Random,
): Uint8Array | undefined {
  const rows = brief.length / columns;
  const wave = new Wave(model, columns, rows);
  const fitting = new Map<number, Int32Array>();
  for (let row = 0; row < rows; row++) {
    // The 3×3 window slides along the row: which of its cells are known, and which of those are land.
    for (let column = 0, known = 0, land = 0; column <= columns; column++) {
      known = (known >> 1) & TWO_COLUMNS;
      land = (land >> 1) & TWO_COLUMNS;
      for (let near = Math.max(0, row - 1); near <= row + 1 && near < rows && column < columns; near++) {
        const bit = 4 << (3 * (near - row + 1));
        if (brief[near * columns + column] !== OPEN) known |= bit;
        if (brief[near * columns + column] === LAND) land |= bit;
      }
      if (column === 0) continue;
      const key = known * 512 + land;
      if (!fitting.has(key))
        fitting.set(
          key,
          tilesWhere(model, (tile) => (patterns[tile] & known) === land),
        );
      wave.restrict(row * columns + column - 1, fitting.get(key)!);
    }
  }
  const tiles = wave.collapse(random);
  return tiles && brief.map((_, cell) => (patterns[tiles[cell]] >> CENTRE) & 1);
}
