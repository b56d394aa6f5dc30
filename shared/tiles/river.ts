import type { Span, Stretch } from '../core/course';
import { compileRules, type Lookup, type RuleTable } from './lookup';
import { artOf, listArt, rulesOf, type Tiled } from './sets';
import { createGrid, tileRow, type CellMap, type RowInPlace, type TileGrid } from './tiling';

/** Rows of a river from row `from` upstream, with the sections that they belong to. */
export interface RiverCells extends CellMap {
  from: number;
  spans: readonly Span[];
}

/** The grid's first row is river row `from`, the lowest on screen. */
export interface RiverTiles extends TileGrid {
  from: number;
  /** For each row, its sheet's place in `listArt(preset)`. */
  sheets: Uint16Array;
  /** The cells under the tiles, for what has no art to be drawn plain. */
  cells?: Uint8Array;
}

const compiled = new WeakMap<RuleTable['rules'], Map<RuleTable['outside'], Lookup>>();

/** Compiles a rule table once for as long as it lives. */
export function lookupOf(table: RuleTable): Lookup {
  const byOutside = compiled.get(table.rules) ?? new Map<RuleTable['outside'], Lookup>();
  if (!byOutside.has(table.outside)) {
    compiled.set(table.rules, byOutside.set(table.outside, compileRules(table)));
  }
  return byOutside.get(table.outside)!;
}

/**
 * Tiles the rows of `wanted`. A river has no outside between its sections, so `river` must also hold the
 * row after them and, unless they start at 0, the row before.
 */
export function tileRiver(preset: Tiled, seed: number, river: RiverCells, wanted: Stretch): RiverTiles {
  const rows = wanted.to - wanted.from;
  const tiles = { ...createGrid(river.columns, rows), from: wanted.from, sheets: new Uint16Array(rows) };
  const art = listArt(preset);
  for (const { from, to, biome } of river.spans) {
    const lookup = lookupOf(rulesOf(preset, biome));
    const sheet = art.indexOf(artOf(preset, biome));
    for (let row = Math.max(from, wanted.from); row < Math.min(to, wanted.to); row++) {
      tileRow(lookup, placeOf(river, row), seed, tiles, row - wanted.from);
      tiles.sheets[row - wanted.from] = sheet;
    }
  }
  const start = (wanted.from - river.from) * river.columns;
  return { ...tiles, cells: river.cells.slice(start, start + rows * river.columns) };
}

export function placeOf(river: RiverCells, row: number): RowInPlace {
  const cellsOf = (wanted: number): Uint8Array => {
    const start = (wanted - river.from) * river.columns;
    if (start < 0 || start >= river.cells.length)
      throw new RangeError(`Tiling row ${row} needs row ${wanted}.`);
    return river.cells.subarray(start, start + river.columns);
  };
  return { above: cellsOf(row + 1), cells: cellsOf(row), below: row > 0 ? cellsOf(row - 1) : undefined, row };
}
