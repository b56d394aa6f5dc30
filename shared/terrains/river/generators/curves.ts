// A curve has a whole number for each row of a section, such as where a bank is.
import { between, type Random } from '../../../core/random';
import type { Range } from '../../../core/numbers';

export type Curve = Int32Array;

/** How much land lies between each edge of the map and the water. */
export type Banks = [left: Curve, right: Curve];

/** Curves measure across the river in this many steps to a cell. */
export const FINE = 256;

export function toCells(fine: number): number {
  return (fine + FINE / 2) >> 8;
}

/** The highest curve under this one that never moves more than `slope` in a row. */
export function erode(curve: Curve, slope: number): Curve {
  const eroded = curve.slice();
  for (let row = 1; row < eroded.length; row++) eroded[row] = Math.min(eroded[row], eroded[row - 1] + slope);
  for (let row = eroded.length - 1; row--;) eroded[row] = Math.min(eroded[row], eroded[row + 1] + slope);
  return eroded;
}

/** The lowest curve over this one that never moves more than `slope` in a row. */
function dilate(curve: Curve, slope: number): Curve {
  return negate(erode(negate(curve), slope));
}

function negate(curve: Curve): Curve {
  return curve.map((value) => -value);
}

/** Turns steps into slopes, each centred on its step. */
export function limitSlope(curve: Curve, slope: number): Curve {
  const above = dilate(curve, slope);
  return erode(curve, slope).map((below, row) => (below + above[row]) >> 1);
}

/** A weighted mean over `radius` rows each way, which turns each corner into an arc. */
export function roundCorners(curve: Curve, radius: number): Curve {
  const last = curve.length - 1;
  return curve.map((_, row) => {
    let sum = 0;
    for (let away = -radius; away <= radius; away++) {
      sum += (radius + 1 - Math.abs(away)) * curve[Math.max(0, Math.min(last, row + away))];
    }
    return Math.floor(sum / ((radius + 1) * (radius + 1)));
  });
}

/** Flattens each peak and fills each dip that is less than three rows long. */
export function despike(curve: Curve): Curve {
  for (const pick of [Math.min, Math.max, Math.max, Math.min]) {
    const before = curve;
    curve = before.map((value, row) => pick(before[row - 1] ?? value, value, before[row + 1] ?? value));
  }
  return curve;
}

/** Straight lines between knots that are `spacing` rows apart. */
export function wander(rows: number, random: Random, spacing: Range, knot: () => number): Curve {
  const curve = new Int32Array(rows);
  for (let row = 0, from = knot(); row < rows;) {
    const length = between(random(), spacing);
    const to = knot();
    for (let step = 0; step < length && row < rows; step++) {
      curve[row++] = from + Math.floor(((to - from) * step) / length);
    }
    from = to;
  }
  return curve;
}
