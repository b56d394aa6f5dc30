// Cells that are left without a tile, and tiles that a sheet lacks.
import type { Stretch } from '../core/course';
import { hash } from '../kernel/random';
import { isFinalRule, matchesAt, type TileLookup } from '../kernel/tiles/lookup';
import { situationAt, tileRowKey, type RowInPlace } from '../kernel/tiles/tiling';
import { idOf, lookupOf } from './compile';
import { placeOf, type RiverCells } from './river';
import type { Rule } from './rule';
import { rulesOf, type Art, type Tiled } from './sets';
import { nameOfArt, tileOrigin, type Sheet } from './sheet';
import { appliedAt } from './situations';

/** The columns of a row at which no rule wins. See-through rules only decorate, so they do not count. */
export function bareColumns(lookup: TileLookup, seed: number, place: RowInPlace): number[] {
  const key = tileRowKey(seed, place.row);
  const bare: number[] = [];
  for (let column = 0; column < place.columns; column++) {
    const situation = situationAt(place, column);
    const last = matchesAt(lookup, situation).at(-1);
    if (last && isFinalRule(last.rule)) continue;
    if (appliedAt(lookup, situation, hash(key, column)).every(({ rule }) => rule.through)) bare.push(column);
  }
  return bare;
}

/** The cells of `wanted` at which no rule wins, numbered as in the grid that `tileRiver` gives. */
export function findBareCells(preset: Tiled, seed: number, river: RiverCells, wanted: Stretch): number[] {
  const cells: number[] = [];
  for (const { from, to, biome } of river.spans) {
    const lookup = lookupOf(rulesOf(preset, biome));
    for (let row = Math.max(from, wanted.from); row < Math.min(to, wanted.to); row++) {
      const start = (row - wanted.from) * river.columns;
      for (const column of bareColumns(lookup, seed, placeOf(river, row))) cells.push(start + column);
    }
  }
  return cells;
}

/** The ids that rules name, each once and lowest first. */
export function namedTiles(rules: readonly Rule[]): number[] {
  return [...new Set(rules.flatMap((rule) => rule.tiles.map(idOf)))].sort((a, b) => a - b);
}

/** Says so if a biome's rules name tiles that its sheet lacks, each of which would be a hole in a game. */
export function describeMissingTiles(
  preset: Tiled,
  biome: string,
  art: Art,
  sheet: Sheet,
): string | undefined {
  const named = namedTiles(rulesOf(preset, biome).rules);
  const missing = named.filter((id) => !tileOrigin(sheet, id));
  if (missing.length === 0) return undefined;
  return (
    `${nameOfArt(art)} lacks ${missing.length} of the ${named.length} tiles that the rules of biome ` +
    `${JSON.stringify(biome)} name, starting with tile ${missing[0]}. ` +
    'In Tiles, choose a larger sheet or change the rules.'
  );
}
