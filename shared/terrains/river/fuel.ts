// The promise about fuel: a tank never runs dry between two depots that can be reached.
import { clamp, hundredths } from '../../core/numbers';
import { courseOf, WATER } from './cells';
import type { Frame } from './frame';
import {
  BRIDGE_DEPTH,
  OBJECT_SIZES,
  overlap,
  scatterObjects,
  spacesAcross,
  type Box,
  type Populated,
  type RiverObject,
} from './objects';
import { chooseRoute, distanceAt, findWays, traceRoute, trialFrom } from './proof/prove';

/** Of an even number of speeds, the slower of the middle two, at which a tank goes less far. */
export function middleSpeed({ speeds }: Pick<Frame, 'speeds'>): number {
  return speeds[(speeds.length - 1) >> 1];
}

/** How many pixels a full tank flies at the middle speed. */
export function tankRange(frame: Pick<Frame, 'speeds'>, fuelTicks: number): number {
  return Math.floor((fuelTicks * hundredths(middleSpeed(frame))) / 100);
}

/** A section's objects in order upstream. Given the tank, a repaired section also keeps the promise. */
export function placeObjects(
  frame: Frame,
  seed: number,
  section: Populated,
  fuelTicks?: number,
): RiverObject[] {
  const scattered = scatterObjects(frame, seed, section);
  const added = fuelTicks ? missingDepots(frame, section, scattered, tankRange(frame, fuelTicks)) : [];
  const kept = scattered.filter(
    (object) => object.kind === 'depot' || !added.some((depot) => overlap(depot, object)),
  );
  return [...kept, ...added].sort((a, b) => a.y - b.y);
}

/**
 * A section cannot see its neighbours' depots, so it cuts itself into parts of half a tank and has one in
 * each. They all lie on one route, so that taking one never costs the next.
 */
function missingDepots(
  frame: Frame,
  section: Populated,
  objects: RiverObject[],
  range: number,
): RiverObject[] {
  const length = frame.rows * frame.cell;
  if (section.index % Math.max(1, Math.floor(range / length) - 1)) return [];

  const base = section.from * frame.cell;
  const route = routeThrough(frame, section);
  const onRoute = objects.filter(
    (object) => object.kind === 'depot' && route.some((at) => overlap(at, object)),
  );
  const added: RiverObject[] = [];
  const parts = Math.ceil((2 * length) / range);
  for (let part = 0; part < parts; part++) {
    const from = base + Math.floor((length * part) / parts);
    const to = base + Math.floor((length * (part + 1)) / parts);
    if ([...onRoute, ...added.slice(-1)].some(({ y, height }) => y + height > from && y < to)) continue;
    const offCentre = ({ y }: Box): number => Math.abs(2 * y - from - to);
    const places = route.filter(({ y }) => y >= from && y < to).sort((a, b) => offCentre(a) - offCentre(b));
    added.push(depotAtOneOf(frame, section, places, from));
  }
  return added;
}

/** The craft's box at each tick of one flight from throat to throat at the middle speed. */
function routeThrough(frame: Frame, section: Populated): Box[] {
  const own = courseOf(section.cells, frame);
  const course = { ...own, row: (row: number) => own.row(row - section.from) };
  const trial = trialFrom(frame, section.index, section.to, {
    ...frame.guarantee,
    speed: middleSpeed(frame),
  });
  const route = chooseRoute(findWays(course, trial, trial.from.x), trial);
  const { width, height } = frame.craft;
  return Array.from(traceRoute(route, trial), (x, tick) => ({
    x,
    y: distanceAt(trial, tick),
    width,
    height,
  }));
}

/** A depot at the first of these places that has room for one. */
function depotAtOneOf(frame: Frame, section: Populated, places: Box[], from: number): RiverObject {
  const base = section.from * frame.cell;
  const end = section.to * frame.cell;
  const [wide, tall] = OBJECT_SIZES.depot;

  function fit({ x, y }: Box, width: number, height: number): RiverObject | undefined {
    const space = spacesAcross(frame, section.cells, y - base, height, WATER).find(
      ([left, right]) => left <= x && x < right && right - left >= width,
    );
    if (!space) return undefined;
    const [left, right] = space;
    const centred = clamp(x + ((frame.craft.width - width) >> 1), left, right - width);
    return { kind: 'depot', x: centred, y, width, height, facing: 1, variant: 0, left, right };
  }

  for (const place of places) {
    const depot = place.y + tall <= end - BRIDGE_DEPTH && fit(place, wide, tall);
    if (depot) return depot;
  }
  // Where a whole depot has no room, one no larger than the craft has. Off the route's ends it flies straight.
  const place = places[0] ?? { ...frame.craft, x: frame.start, y: from };
  return fit(place, Math.min(wide, place.width), Math.min(tall, place.height, end - place.y))!;
}
