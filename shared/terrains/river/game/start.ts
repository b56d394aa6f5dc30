import { WATER } from '../cells';
import { spacesAcross } from '../objects';
import type { River } from '../river';
import type { RiverCraft } from '../schema';

/** The plane's left edge for a start between bridges: in the middle of the widest water there. */
export function openWater(river: River, craft: RiverCraft, distance: number): number {
  const { cells, from } = river.section(Math.floor(distance / river.cell / river.rows));
  const spaces = spacesAcross(river, cells, distance - from * river.cell, craft.height, WATER);
  const [widest] = spaces.toSorted((a, b) => b[1] - b[0] - (a[1] - a[0]));
  return widest ? (widest[0] + widest[1] - craft.width) >> 1 : river.start;
}
