// The 47 shapes that a land cell's shore can take, once the corners that do not matter are ignored.
import { ALL_LAND, squareBit, type Pattern } from './neighbourhood';

export const CENTRE = squareBit(1, 1);

/** North, north-east and on round the compass. Sheet layouts and Tiled number their bits in this order. */
const COMPASS = [1, 2, 5, 8, 7, 6, 3, 0].map((square) => squareBit(square % 3, Math.floor(square / 3)));

export const COMPASS_SIDES = 0b01010101;
export const COMPASS_CORNERS = 0b10101010;

/** A land cell with land at each point of the compass whose bit is set in `mask`. */
export function fromCompass(mask: number): number {
  return COMPASS.reduce((around, bit, point) => (mask & (1 << point) ? around | bit : around), CENTRE);
}

export function toCompass(around: number): number {
  return COMPASS.reduce((mask, bit, point) => (around & bit ? mask | (1 << point) : mask), 0);
}

export function exactly(around: number): Pattern {
  return { care: ALL_LAND, land: around };
}

/** A corner matters only when both sides next to it are the same as the centre. */
export function shapeOf(around: number): Pattern {
  const alike = around & CENTRE ? around : ~around;
  let care = ALL_LAND;
  for (let corner = 1; corner < 8; corner += 2) {
    const sides = COMPASS[corner - 1] | COMPASS[(corner + 1) % 8];
    if ((alike & sides) !== sides) care &= ~COMPASS[corner];
  }
  return { care, land: around & care };
}

/** A land cell with these sides, whatever its corners. */
export function sidesOf(mask: number): Pattern {
  return { care: fromCompass(COMPASS_SIDES), land: fromCompass(mask & COMPASS_SIDES) };
}

/** Any land cell, or any water cell. */
export function centreOf(around: number): Pattern {
  return { care: CENTRE, land: around & CENTRE };
}

export const SHORE_SHAPES = Array.from({ length: 256 }, (_, mask) => fromCompass(mask))
  .filter((around) => shapeOf(around).land === around)
  .map(shapeOf);

/**
 * From 0 in open water to 1 well inland, at a point of the centre cell from 0, 0 to 1, 1. The cells are
 * smoothed with a spline that reads no further than the neighbourhood, so it runs on from cell to cell.
 */
export function smoothedLand(around: number, x: number, y: number): number {
  const [across, down] = [x, y].map((t) => [(1 - t) ** 2 / 2, 0.5 + t * (1 - t), t ** 2 / 2]);
  let land = 0;
  for (let column = 0; column < 3; column++) {
    for (let row = 0; row < 3; row++) if (around & squareBit(column, row)) land += across[column] * down[row];
  }
  return land;
}
