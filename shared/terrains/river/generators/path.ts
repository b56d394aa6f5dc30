// The `path` generator: plan a course, widen it, fillet its corners, and leave islands.
import { clamp, hundredths } from '../../../core/numbers';
import { between, createRandom, hash, type Random } from '../../../core/random';
import type { PathBiome } from '../biomes';
import { allLand, rowOf, WATER } from '../cells';
import { rowsFromThroat } from '../frame';
import type { Drawing, Plot } from '../section';
import { despike, FINE, roundCorners, toCells, wander, type Banks, type Curve } from './curves';
import { calmAround, makeRoomFor, raiseIslands, siteIslands } from './islands';
import { followable, planCourse, type Plan } from './plan';

export type PathSettings = Pick<
  PathBiome,
  'bendiness' | 'patch' | 'width' | 'roughness' | 'fillet' | 'islands' | 'mirror'
>;

export interface PathStages extends Plan, Drawing {
  widened: Banks;
  filleted: Banks;
}

/** Nine sixteenths of a cell in a row. Rounding the corners then leaves what the default craft can follow. */
const STEEPEST = 144;

export function drawPath(plot: Plot, settings: PathSettings): PathStages {
  const random = createRandom(hash(plot.key, 2));
  const plan = planCourse(plot, settings.bendiness, settings.patch, settings.width[0] >> 1);
  const sites = siteIslands(plot, settings.islands, random);
  const line = followable(plot, calmAround(plot, sites, plan.line), STEEPEST);
  const halves = makeRoomFor(sites, halfWidths(plot, settings, line, random));

  const widened = widen(plot, line, halves, settings.mirror);
  const left = fillet(plot, widened[0], settings, random);
  const filleted: Banks = [left, settings.mirror ? left : fillet(plot, widened[1], settings, random)];

  const cells = flood(plot, filleted);
  raiseIslands(plot, cells, sites, filleted);
  return { ...plan, widened, filleted, cells };
}

export function flood(plot: Plot, [left, right]: Banks): Uint8Array {
  const cells = allLand(plot);
  left.forEach((bank, row) =>
    rowOf(cells, plot.columns, row).fill(WATER, toCells(bank), -toCells(right[row])),
  );
  return cells;
}

/** Most knots are near one end of the range, so that the river has narrows and lakes rather than a mean. */
function halfWidths(plot: Plot, { width, mirror }: PathSettings, line: Curve, random: Random): Curve {
  const [narrowest, widest] = width.map((cells) => (Math.min(cells, plot.columns - 2) * FINE) / 2);
  const shares = wander(plot.rows, random, [10, 22], () => clamp(between(random(), [-40, 130]), 0, 100));
  return shares.map((share, row) => {
    const half = narrowest + Math.floor(((widest - narrowest) * share) / 100);
    // A mirrored river cannot swing aside, so it swells where its course does.
    const swing = Math.abs(line[row] - (plot.columns * FINE) / 2);
    return mirror ? Math.min(widest, (half + narrowest + swing) >> 1) : half;
  });
}

function widen(plot: Plot, line: Curve, halves: Curve, mirror: boolean): Banks {
  const across = plot.columns * FINE;
  const middles = line.map((value, row) =>
    mirror ? across / 2 : clamp(value, FINE + halves[row], across - FINE - halves[row]),
  );
  return [
    middles.map((middle, row) => funnel(plot, middle - halves[row], row)),
    middles.map((middle, row) => funnel(plot, across - middle - halves[row], row)),
  ];
}

function fillet(plot: Plot, bank: Curve, settings: PathSettings, random: Random): Curve {
  // Roughness mostly bites into the land, so that it leaves the narrows their width.
  const depth = hundredths(settings.roughness);
  const bites = wander(plot.rows, random, [2, 5], () => between(random(), [-depth, 9 * depth]));
  const rough = roundCorners(bites, 1);
  return despike(
    roundCorners(bank, 2 * settings.fillet).map((value, row) => funnel(plot, value - rough[row], row)),
  );
}

/** Keeps a bank on the map, and leads it into the throats. */
function funnel(plot: Plot, bank: number, row: number): number {
  const away = Math.max(0, rowsFromThroat(plot, row));
  const reach = (away * (away + 6) * FINE) >> 4;
  const throat = plot.throatBank * FINE;
  return clamp(clamp(bank, throat - reach, throat + reach), FINE, (plot.columns - 1) * FINE);
}
