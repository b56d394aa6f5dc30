// Orders a sheet's tiles by how well each would suit a cell.
import { matchesAt, type TileLookup } from '../kernel/tiles/lookup';
import { PATCHES, pixelDistance, studySheet, studySize } from './landness';
import { ALL_LAND, squareBit } from './neighbourhood';
import { stampOf } from './paint';
import { CENTRE, shapeOf, smoothedLand } from './shapes';
import type { Sheet } from './sheet';

/** How much the joins count against the shape. */
const JOIN_WEIGHT = 0.35;
/** Decoration would otherwise pass for water. */
const CLEAR_WATER_COST = 0.5;

/** The tile above, right of, below and left of a cell: absent if it has none, `self` if it will match it. */
export type Neighbours = (number | 'self' | undefined)[];

/**
 * Likeliest first. A tile scores for edges that continue those of the tiles beside it, and for having land
 * and water where the neighbourhood has, which is all there is to go by while those are still bare.
 */
export function rankTiles(
  sheet: Sheet,
  lookup: TileLookup,
  around: number,
  neighbours: Neighbours,
): number[] {
  const ruled = (fill: number): number | undefined =>
    matchesAt(lookup, fill).findLast(({ rule }) => !rule.through)?.rule.ids[0];
  const shores = (around & CENTRE ? [curvedShore, insetShore] : [curvedShore]).map((shore) =>
    Array.from({ length: PATCHES ** 2 }, (_, patch) =>
      shore(around, patch % PATCHES, Math.floor(patch / PATCHES)),
    ),
  );
  return studySheet(sheet, { land: ruled(ALL_LAND), water: ruled(0) })
    .map(({ id, patches, solid }) => {
      const misfits = shores.map(
        (wanted) => Math.hypot(...patches.map((land, at) => land - wanted[at])) / PATCHES,
      );
      const joins = neighbours.map((other, side) => joinCost(sheet, id, other === 'self' ? id : other, side));
      const clear = solid || around & CENTRE ? 0 : CLEAR_WATER_COST;
      return {
        id,
        cost: clear + Math.min(...misfits) + JOIN_WEIGHT * joins.reduce((sum, join) => sum + join, 0),
      };
    })
    .sort((a, b) => a.cost - b.cost)
    .map(({ id }) => id);
}

/** Some sheets run the shore between the cells, as a curve. */
function curvedShore(around: number, x: number, y: number): number {
  return smoothedLand(around, (x + 0.5) / PATCHES, (y + 0.5) / PATCHES);
}

/** Most draw it inside the land cell, as a border of water. */
function insetShore(around: number, x: number, y: number): number {
  const third = (place: number): number => (place === 0 ? 0 : place === PATCHES - 1 ? 2 : 1);
  return shapeOf(around).land & squareBit(third(x), third(y)) ? 1 : 0;
}

/** The difference between one tile's outermost pixels on a side and the facing pixels of the other. */
function joinCost(sheet: Sheet, tile: number, other: number | undefined, side: number): number {
  const size = studySize(sheet);
  const theirs = other === undefined ? undefined : stampOf(sheet, other, size);
  if (!theirs) return 0;
  const ours = stampOf(sheet, tile, size)!;
  const edge = (facing: number, along: number): number =>
    [along, along * size + size - 1, (size - 1) * size + along, along * size][facing % 4];
  let sum = 0;
  for (let along = 0; along < size; along++) {
    sum += pixelDistance(ours.pixels[edge(side, along)], theirs.pixels[edge(side + 2, along)]);
  }
  return sum / size;
}
