import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readPreset } from '#shared/preset/preset';
import { rowOf, rowToText } from '#shared/terrains/river/cells';
import { hasCrashed, ROUTE_KEYS, stepFlight, type Course, type Steer } from '#shared/terrains/river/flight';
import type { Trial } from '#shared/terrains/river/proof/prove';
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

/** Tries every input through the game's own step, with none of the proof's code. Gives where it is blocked. */
export function plainSearch(course: Course, { craft, speed, margin, hold, from, to }: Trial) {
  let states = [{ ...from, steer: 0 as Steer }];
  for (let tick = 0; Math.floor(states[0].y / 100) + craft.height <= to * course.cell; tick++) {
    const alive = states.filter((state) => !hasCrashed(course, state, craft, margin));
    if (alive.length === 0) return Math.floor(states[0].y / 100);
    const next = new Map<string, (typeof states)[number]>();
    for (const state of alive) {
      for (const steer of tick % hold === 0 ? ([-1, 0, 1] as const) : [state.steer]) {
        const moved = { ...state, steer };
        stepFlight(moved, craft, speed, steer);
        next.set(`${moved.x} ${steer}`, moved);
      }
    }
    states = [...next.values()];
  }
  return undefined;
}

/** Whether a route survives, keeps to its hold, and ends at the last tick that fits. */
export function flies(course: Course, { craft, speed, margin, hold, from, to }: Trial, route: string) {
  const flight = { ...from };
  const fits = () => Math.floor(flight.y / 100) + craft.height <= to * course.cell;
  for (const [tick, key] of [...route].entries()) {
    if (tick % hold !== 0 && key !== route[tick - 1]) return false;
    stepFlight(flight, craft, speed, (ROUTE_KEYS.indexOf(key) - 1) as Steer);
    if (!fits() || hasCrashed(course, flight, craft, margin)) return false;
  }
  stepFlight(flight, craft, speed, 0);
  return !fits();
}
