import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readPreset } from '#shared/terrains/preset';
import { rowToText, type Grid } from '#shared/kernel/river/grid';
import { crossSection } from '#shared/kernel/river/crossing';
import type { Frame } from '#shared/kernel/river/frame';
import { rowOf } from '#shared/terrains/river/cells';
import { ROUTE_KEYS, stepFlight, type Flight, type Steer } from '#shared/terrains/river/flight';
import type { Waters, RiverTrial } from '#shared/terrains/river/proof/trial';
import type { RiverPreset } from '#shared/terrains/river/schema';

/** How many cases a property tries. RIVER_RUNS=50 makes every one a long soak. */
export const runs = (numRuns: number) => ({
  numRuns: numRuns * Number(process.env.RIVER_RUNS ?? 1),
  seed: 1982,
});

export const read = (fields: object) => readPreset(JSON.stringify({ version: 1, kind: 'river', ...fields }));

export function preset(fields: object) {
  const { value, problems } = read(fields);
  if (!value) throw new Error(problems[0].message);
  return value as RiverPreset;
}

export const only = (biome: object, fields: object = {}) => preset({ ...fields, biomes: { only: biome } });

export const builtIn = (name: string) =>
  readPreset(readFileSync(new URL(`../../presets/${name}.json`, import.meta.url), 'utf8'))
    .value as RiverPreset;

export const cellsOf = (rows: string[]) => Uint8Array.from(rows.join(''), (cell) => Number(cell === '#'));

export const gridOf = (rows: string[]) => rows.map((row) => cellsOf([row]));

export const isPassable = (frame: Frame, grid: Grid) => crossSection(frame, grid, frame.speeds, () => -1, {});

export const textOf = (cells: Uint8Array, columns: number) =>
  Array.from({ length: cells.length / columns }, (_, row) => rowToText(rowOf(cells, columns, row)));

export const runsOf = (row: string) =>
  [...row.matchAll(/~+/g)].map((run) => ({ from: run.index, to: run.index + run[0].length }));

export const hundredthsIn = (low: number, high: number) =>
  fc.integer({ min: low * 100, max: high * 100 }).map((value) => value / 100);

/** The first broken promise about lanes, ponds, dead ends and edges, if there is one. */
export function brokenPromise(rows: string[], lane: number) {
  for (const [at, row] of rows.entries()) {
    if (row[0] !== '#' || row.at(-1) !== '#') return `row ${at} has water at an edge`;
    if (!row.includes('~')) return `row ${at} is dry`;
    for (const { from, to } of runsOf(row)) {
      if (to - from < lane) return `row ${at} has a run of ${to - from}`;
      const touches = (other = '~'.repeat(to)) => other.slice(from, to).includes('~');
      if (!touches(rows[at - 1]) || !touches(rows[at + 1])) return `row ${at} has a dead end`;
    }
  }
  return undefined;
}

/** Rows past the end are ignored. */
function isAground({ cell, row, craft }: Waters, { margin, to }: RiverTrial, flight: Flight) {
  const [left, tail] = [Math.floor(flight.x / 100), Math.floor(flight.y / 100)];
  for (let y = Math.floor(tail / cell); y < to && y * cell < tail + craft.height; y++) {
    for (let x = Math.floor((left - margin) / cell); x * cell < left + craft.width + margin; x++) {
      if (row(y)[x] !== 0) return true;
    }
  }
  return false;
}

const isAtEnd = ({ cell, craft }: Waters, { to }: RiverTrial, { y }: Flight) =>
  y / 100 + craft.height >= to * cell;

/** Tries every input through the game's own step, with none of the proof's code. Gives where it is blocked. */
export function plainSearch(waters: Waters, trial: RiverTrial) {
  let states = [{ x: trial.x, y: trial.y, steer: 0 as Steer }];
  for (let tick = 0; ; tick++) {
    const alive = states.filter((state) => !isAground(waters, trial, state));
    if (alive.length === 0) return Math.floor(states[0].y / 100);
    if (isAtEnd(waters, trial, alive[0])) return undefined;
    const next = new Map<string, (typeof states)[number]>();
    for (const state of alive) {
      for (const steer of tick % trial.hold === 0 ? ([-1, 0, 1] as const) : [state.steer]) {
        const moved = { ...state, steer };
        stepFlight(moved, waters.craft, trial.speed, steer);
        next.set(`${moved.x} ${steer}`, moved);
      }
    }
    states = [...next.values()];
  }
}

/** Whether a route survives, keeps to its hold, and ends as soon as the nose reaches the last pixel. */
export function flies(waters: Waters, trial: RiverTrial, route: string) {
  const flight = { x: trial.x, y: trial.y };
  for (const [tick, key] of [...route].entries()) {
    if (isAtEnd(waters, trial, flight) || (tick % trial.hold !== 0 && key !== route[tick - 1])) return false;
    stepFlight(flight, waters.craft, trial.speed, (ROUTE_KEYS.indexOf(key) - 1) as Steer);
    if (isAground(waters, trial, flight)) return false;
  }
  return isAtEnd(waters, trial, flight);
}
