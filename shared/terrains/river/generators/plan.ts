// Where the river goes: the course that `path` widens, and that `wfc` is held to.
import { clamp, hundredths } from '../../../core/numbers';
import { between, createRandom, hash } from '../../../core/random';
import { rowsFromThroat } from '../frame';
import type { Plot } from '../section';
import { findPath } from './astar';
import { FINE, limitSlope, type Curve } from './curves';

export interface Plan {
  /** What it costs the path to enter each cell. */
  costs: Uint8Array;
  /** The cells that A* chose, from throat to throat. */
  path: number[];
  /** The middle of the path in each row. */
  line: Curve;
}

const HILL = 6;
const HIGHEST_HILL = 40;

/** Joins a waypoint on one side to one on the other, patch by patch, keeping `room` cells from the edges. */
export function planCourse(plot: Plot, bendiness: number, patch: number, room: number): Plan {
  const { columns, rows } = plot;
  const random = createRandom(hash(plot.key, 1));
  const bend = hundredths(bendiness);
  const costs = costField(plot, bend);
  const middle = columns >> 1;
  const swing = Math.max(0, middle - 1 - room) * bend;
  const patches = Math.max(2, Math.round(rows / patch));

  const path = [middle];
  let side = random() & 1 ? 1 : -1;
  for (let done = 1; done <= patches; done++) {
    const last = done === patches;
    const row = Math.floor(
      ((rows - 1) * (done * 100 + (last ? 0 : between(random(), [-20, 20])))) / patches / 100,
    );
    const column = middle + (last ? 0 : side * Math.round((swing * between(random(), [70, 100])) / 10000));
    if (random() % 8) side = -side;

    const start = path.pop()!;
    const first = start - (start % columns);
    const field = costs.subarray(first, (row + 1) * columns);
    for (const cell of findPath(field, columns, start - first, row * columns + column - first)) {
      path.push(first + cell);
    }
  }
  return { costs, path, line: middleOfPath(plot, path, bend) };
}

/** Eases a line to slopes that a plane can follow, and into the middle of both throats. */
export function followable(plot: Plot, line: Curve, slope: number): Curve {
  const middle = (plot.columns * FINE) / 2;
  return limitSlope(line, slope).map((value, row) => {
    const reach = Math.max(0, rowsFromThroat(plot, row) - 2) * slope;
    return clamp(value, middle - reach, middle + reach);
  });
}

/** Smooth hills of noise, which the path goes round. */
function costField({ columns, rows, key }: Plot, bend: number): Uint8Array {
  const across = Math.floor(columns / HILL) + 2;
  const field = hash(key, 0);
  const knots = new Uint8Array(across * (Math.floor(rows / HILL) + 2)).map((_, knot) => hash(field, knot));
  const costs = new Uint8Array(columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    const up = row % HILL;
    for (let column = 0; column < columns; column++) {
      const right = column % HILL;
      const knot = ((row - up) / HILL) * across + (column - right) / HILL;
      const near = knots[knot] * (HILL - right) + knots[knot + 1] * right;
      const far = knots[knot + across] * (HILL - right) + knots[knot + across + 1] * right;
      const height = Math.floor((near * (HILL - up) + far * up) / (HILL * HILL));
      costs[at++] = 1 + (Math.floor((height * height * bend * HIGHEST_HILL) / 100) >> 16);
    }
  }
  return costs;
}

function middleOfPath({ columns, rows }: Plot, path: number[], bend: number): Curve {
  const sums = new Int32Array(rows);
  const counts = new Int32Array(rows);
  for (const cell of path) {
    const row = Math.floor(cell / columns);
    sums[row] += ((cell % columns) - (columns >> 1)) * FINE;
    counts[row]++;
  }
  const reach = Math.floor((columns * FINE * bend) / 200);
  return sums.map((sum, row) => (columns * FINE) / 2 + clamp(Math.floor(sum / counts[row]), -reach, reach));
}
