// What stands on a section: its bridge, depots, enemies and scenery.
import { hundredths, type Range } from '../../core/numbers';
import { between, createRandom, hash, pickWeighted, type Random } from '../../core/random';
import type { RiverBiome } from './biomes';
import { eachRun, LAND, rowOf, WATER } from './cells';
import type { Frame } from './frame';
import { shift } from './generators/lfsr';
import type { Section } from './section';

/** In pixels. `x` is the left edge, and `y` the downstream one, measured upstream from the river's start. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Bridge extends Box {
  row: number;
}

export type ObjectKind = 'depot' | 'ship' | 'helicopter' | 'jet' | 'scenery';

export interface RiverObject extends Box {
  kind: ObjectKind;
  /** Left or right. */
  facing: -1 | 1;
  /** From 0 to 255, for choosing among pictures and ways of moving. */
  variant: number;
  /** The stretch across the map that holds it: open water from bank to bank, or land for scenery. */
  left: number;
  right: number;
}

export type Populated = Section<Pick<RiverBiome, 'objects'>>;

export const OBJECT_SIZES: Record<ObjectKind, [width: number, height: number]> = {
  depot: [12, 22],
  ship: [20, 8],
  helicopter: [12, 9],
  jet: [12, 6],
  scenery: [14, 12],
};

/** There is a place for one object, and one piece of scenery, in each stretch of this many pixels. */
const SLOT = 32;
export const BRIDGE_DEPTH = 16;
/** No enemy is this near a bridge: a plane starts again just past one, and has to shoot the next. */
const CALM_SLOTS = 3;

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The bridge spans the water of a section's last row, and ends where the section does. */
export function bridgeOf({ columns, rows, cell }: Frame, { cells, to }: Section<unknown>): Bridge {
  const bank = rowOf(cells, columns, rows - 1).indexOf(WATER);
  const [x, width] = [bank * cell, (columns - 2 * bank) * cell];
  return { row: to - 1, x, y: to * cell - BRIDGE_DEPTH, width, height: BRIDGE_DEPTH };
}

/** Places what the biome's densities ask for. */
export function scatterObjects(frame: Frame, seed: number, section: Populated): RiverObject[] {
  const { depots, enemies, scenery, ramp, ships, helicopters, jets } = section.settings.objects;
  const chance = ({ start, end }: typeof depots): number =>
    hundredths(start) + Math.floor((hundredths(end - start) * Math.min(section.index, ramp)) / ramp);
  const mix = [
    { kind: 'ship', weight: ships },
    { kind: 'helicopter', weight: helicopters },
    { kind: 'jet', weight: jets },
  ] as const;

  const length = frame.rows * frame.cell;
  const objects: (RiverObject | undefined)[] = [];
  for (let slot = 0; (slot + 1) * SLOT + BRIDGE_DEPTH <= length; slot++) {
    const { state, index } = section;
    const random = createRandom(state ? shift(state, slot) : hash(hash(hash(seed, index), 3), slot));
    const roll = random() % 100;
    const enemy = pickWeighted(random(), mix)?.kind;
    const calm = slot < CALM_SLOTS || (slot + 1 + CALM_SLOTS) * SLOT > length;
    const hostile = !calm && roll < chance(depots) + chance(enemies);
    const kind = slot > 0 && roll < chance(depots) ? 'depot' : hostile && enemy;
    if (kind) objects.push(place(frame, section, kind, slot, random));
    if (random() % 100 < chance(scenery)) objects.push(place(frame, section, 'scenery', slot, random));
  }
  return objects.filter((object) => object !== undefined);
}

function place(
  frame: Frame,
  section: Populated,
  kind: ObjectKind,
  slot: number,
  random: Random,
): RiverObject | undefined {
  const [width, height] = OBJECT_SIZES[kind];
  const y = slot * SLOT + between(random(), [0, SLOT - height]);
  // Scenery stands a cell back from the shore, clear of the tiles that draw it.
  const inset = kind === 'scenery' ? frame.cell : 0;
  const ground = kind === 'scenery' ? LAND : WATER;
  const spaces = spacesAcross(frame, section.cells, y - inset, height + 2 * inset, ground)
    .map(([left, right]) => ({ left, right, weight: right - left - 2 * inset - width + 1 }))
    .filter(({ weight }) => weight > 0);
  const space = pickWeighted(random(), spaces);
  if (!space) return undefined;

  const { left, right, weight } = space;
  const patrols = kind === 'ship' || kind === 'helicopter';
  // Beside an island a plane has no room to dodge a jet, and the island's tip blocks the shot.
  if (kind === 'jet' && spacesAcross(frame, section.cells, y, height, WATER).length > 1) return undefined;
  if (patrols && !isFair(frame, section.cells, y, height, [left, right])) return undefined;
  // The mean of two draws keeps most things away from the banks.
  const x = left + inset + (((random() % weight) + (random() % weight)) >> 1);
  const facing = random() & 1 ? 1 : -1;
  const variant = random() & 255;
  return { kind, x, y: section.from * frame.cell + y, width, height, facing, variant, left, right };
}

/** Whether there is straight water before and after an enemy, with room to shoot it or pass on either side. */
function isFair(frame: Frame, cells: Uint8Array, y: number, height: number, [left, right]: Range): boolean {
  const room = OBJECT_SIZES.ship[0] + 2 * (frame.craft.width + frame.guarantee.margin);
  const approaches = spacesAcross(frame, cells, y - SLOT, height + SLOT + SLOT / 2, WATER);
  return approaches.some(([from, to]) => from >= left && to <= right && to - from >= room);
}

/** The stretches across a section, in pixels, that are all `ground` for `height` pixels from `y`. */
export function spacesAcross(
  { columns, rows, cell }: Frame,
  cells: Uint8Array,
  y: number,
  height: number,
  ground: number,
): [left: number, right: number][] {
  const other = new Uint8Array(columns);
  for (let row = Math.max(0, Math.floor(y / cell)); row < rows && row * cell < y + height; row++) {
    for (let column = 0; column < columns; column++) other[column] |= cells[row * columns + column] ^ ground;
  }
  const spaces: [number, number][] = [];
  eachRun(other, (from, to) => spaces.push([from * cell, to * cell]));
  return spaces;
}
