// Proves a terrain file.
import { proveTerrain } from '../terrains/cave/proof/level';
import type { Tolerance, Verdict } from '../core/course';
import { clamp } from '../core/numbers';
import { proveRiverLevel } from '../terrains/river/proof/whole';
import type { CheckResult } from './seeds';
import type { Terrain } from './terrain';

export interface LevelRequest {
  speed: number;
  tolerance: Tolerance;
  /** Only this many columns or rows are proved. */
  length: number;
  route?: boolean;
}

export function kindOf({ kind }: Terrain): 'cave' | 'river' {
  return kind === 'cave-terrain' ? 'cave' : 'river';
}

export function lengthOf(terrain: Terrain): number {
  return terrain.kind === 'cave-terrain' ? terrain.roof.length : terrain.rows.length;
}

export function checkLevel(terrain: Terrain, request: LevelRequest): CheckResult {
  const verdict = prove(terrain, request);
  const result = { seed: terrain.seed, speed: request.speed, ...verdict };
  if (verdict.flyable) return result;
  const nose =
    terrain.kind === 'cave-terrain'
      ? verdict.blockedAt + terrain.craft.width - 1
      : (verdict.blockedAt + terrain.craft.height - 1) / terrain.cell;
  const index = terrain.spans.findIndex(({ from, to }) => nose >= from && nose < to);
  return index < 0 ? result : { ...result, cause: { index, biome: terrain.spans[index].biome } };
}

function prove(terrain: Terrain, { speed, tolerance, length, route }: LevelRequest): Verdict {
  if (terrain.kind === 'river-terrain') {
    const { rows, cell, craft, start = midChannel(rows[0], cell, craft.width) } = terrain;
    return proveRiverLevel(
      { rows: rows.slice(0, length), cell, craft, start },
      { ...tolerance, speed, route },
    );
  }
  const [top, bottom] = [terrain.roof[0], terrain.floor[0]].map((row) =>
    clamp(Math.floor(row), 0, terrain.height),
  );
  const { start = (top + bottom - terrain.craft.height) >> 1 } = terrain;
  return proveTerrain(
    { ...terrain, start, roof: terrain.roof.slice(0, length) },
    { speed, tolerance, route },
  );
}

/** Where a craft's left edge is when it is in the middle of a row's widest water. */
function midChannel(row: string, cell: number, width: number): number {
  const [widest] = [...row.matchAll(/~+/g)].sort((a, b) => b[0].length - a[0].length);
  return widest ? Math.floor(((2 * widest.index + widest[0].length) * cell - width) / 2) : 0;
}
