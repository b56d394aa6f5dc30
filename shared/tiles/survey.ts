// What a stretch of river asks of its rules: how often each is used, and what is left without one.
import type { Stretch } from '../core/course';
import { hash } from '../kernel/random';
import { matchesAt } from '../kernel/tiles/lookup';
import { FULL_CHANCE } from '../kernel/tiles/rules';
import { situationAt, tileRowKey, type TileGrid } from '../kernel/tiles/tiling';
import { lookupOf } from './compile';
import { showsIn } from './editSet';
import { ALL_LAND, ID_BITS } from './neighbourhood';
import { placeOf, type RiverCells, type RiverTiles } from './river';
import { rulesOf, type Tiled } from './sets';
import { appliedAt } from './situations';

/** A cell is known by its place in `situations`: row `from` first. */
export interface Survey extends Stretch {
  columns: number;
  situations: Uint16Array;
  /** Each row's biome. */
  biomes: string[];
}

/** A neighbourhood whose cells have no tile. */
export interface Gap {
  around: number;
  count: number;
  firstCell: number;
}

export function surveySituations(river: RiverCells, { from, to }: Stretch): Survey {
  const { columns } = river;
  const situations = new Uint16Array((to - from) * columns);
  const biomes: string[] = [];
  for (const span of river.spans) {
    for (let row = Math.max(from, span.from); row < Math.min(to, span.to); row++) {
      const place = placeOf(river, row);
      biomes.push(span.biome);
      for (let column = 0; column < columns; column++) {
        situations[(row - from) * columns + column] = situationAt(place, column);
      }
    }
  }
  return { from, to, columns, situations, biomes };
}

export function keyOfCell({ from, columns }: Survey, seed: number, cell: number): number {
  return hash(tileRowKey(seed, from + Math.floor(cell / columns)), cell % columns);
}

/** For each rule of a set, the cells to which it gives a tile, in every biome where the set shows. */
export function findUses(
  survey: Survey,
  preset: Tiled,
  seed: number,
  edited: string | undefined,
): number[][] {
  const uses = rulesOf(preset, edited).rules.map((): number[] => []);
  survey.biomes.forEach((biome, row) => {
    if (!showsIn(preset, edited, biome)) return;
    const lookup = lookupOf(rulesOf(preset, biome));
    const key = tileRowKey(seed, survey.from + row);
    for (let column = 0, cell = row * survey.columns; column < survey.columns; column++, cell++) {
      const situation = survey.situations[cell];
      const matches = matchesAt(lookup, situation);
      const isSure = matches.length === 1 && matches[0].rule.chance === FULL_CHANCE;
      for (const { index } of isSure ? matches : appliedAt(lookup, situation, hash(key, column)))
        uses[index].push(cell);
    }
  });
  return uses;
}

/** The cells whose bottom tile is not in their sheet. `holders` goes with `listArt`. */
export function findHoles(
  { columns, layers, sheets }: RiverTiles,
  holders: ((id: number) => boolean)[],
): number[] {
  const holes: number[] = [];
  layers[0].forEach((entry, cell) => {
    if (entry !== 0 && !holders[sheets[Math.floor(cell / columns)]]((entry - 1) & ID_BITS)) holes.push(cell);
  });
  return holes;
}

/** The most needed first. */
export function findGaps({ situations }: Survey, bare: number[]): Gap[] {
  const gaps = new Map<number, Gap>();
  for (const cell of bare) {
    const around = situations[cell] & ALL_LAND;
    if (!gaps.has(around)) gaps.set(around, { around, count: 0, firstCell: cell });
    gaps.get(around)!.count++;
  }
  return [...gaps.values()].sort((a, b) => b.count - a.count);
}

export function findChanges(before: TileGrid, after: TileGrid): number[] {
  const depth = Math.max(before.layers.length, after.layers.length);
  const changed: number[] = [];
  for (let cell = 0; cell < before.layers[0].length; cell++) {
    let layer = 0;
    while (layer < depth && (before.layers[layer]?.[cell] ?? 0) === (after.layers[layer]?.[cell] ?? 0))
      layer++;
    if (layer < depth) changed.push(cell);
  }
  return changed;
}
