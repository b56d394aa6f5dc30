import { divide, multiply, type Fixed } from '../../../core/fixed';
import { clamp } from '../../../core/numbers';
import { borrowValues, evaluate, SAMPLES, valueAt, type Form, type Term } from './evaluate';
import { linear, ramp } from './operations';

/**
 * A cubic Bézier between each pair of control points, given as x, y, x, y, … Its slope at a point is the mean
 * of the slopes on either side, held to three times the gentler one, which is what stops it overshooting.
 */
export function curve(...points: Term[]): Form {
  return (scope, positions) => {
    const coordinates = points.map((term) => evaluate(term, scope, positions));
    const last = points.length - 2;
    const values = borrowValues();
    let sample = 0;
    const at = (index: number): Fixed => valueAt(coordinates[index], sample);
    const slopeAfter = (point: number): Fixed => {
      const from = clamp(point, 0, last - 2);
      return divide(at(from + 3) - at(from + 1), at(from + 2) - at(from));
    };
    const riseAt = (point: number, run: Fixed): Fixed => {
      const [before, after] = [slopeAfter(point - 2), slopeAfter(point)];
      const limit = before * after > 0 ? 3 * Math.min(Math.abs(before), Math.abs(after)) : 0;
      return multiply(clamp(Math.floor((before + after) / 2), -limit, limit), Math.floor(run / 3));
    };
    for (; sample < SAMPLES; sample++) {
      const p = valueAt(positions, sample);
      let point = 0;
      while (point < last - 2 && p >= at(point + 2)) point += 2;
      const share = ramp(at(point), at(point + 2), p);
      const run = at(point + 2) - at(point);
      const [start, end] = [at(point + 1), at(point + 3)];
      const [leaving, arriving] = [start + riseAt(point, run), end - riseAt(point + 2, run)];
      const middle = linear(leaving, arriving, share);
      const early = linear(linear(start, leaving, share), middle, share);
      values[sample] = linear(early, linear(middle, linear(arriving, end, share), share), share);
    }
    return values;
  };
}
