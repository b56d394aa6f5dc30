// What happens to an invincible helicopter, and when it is safe for that to end.
import { clamp } from '../../core/numbers';
import { slotOf } from '../../core/ring';
import { physicsOf, stepFlight, type Flight } from '../flight';
import type { CavePreset } from '../schema';
import { hits, type CaveScreen } from '../screen';
import { aimAt, createRoute } from './route';

const BUDGET = 2048;
/** Ticks for which the player may go on as they are before the route needs anything of them. */
const REACTION = 15;
/** After this many ticks with no such route that keeps the preset's margin and hold, any route will do. */
const PATIENCE = 120;
const BOUNCE = 80;
const PULL = 100;

/** Keeps the helicopter between roof and floor, and says whether it touched one. It passes through rocks. */
export function bounce(flight: Flight, cave: CaveScreen, { craft, height }: CavePreset): boolean {
  const tail = Math.floor(flight.x / 100);
  let roof = 0;
  let floor = height;
  for (let column = tail; column < tail + craft.width; column++) {
    roof = Math.max(roof, cave.roof[slotOf(cave, column)]);
    floor = Math.min(floor, cave.floor[slotOf(cave, column)]);
  }
  const fits = floor - roof >= craft.height;
  const y = clamp(flight.y, fits ? roof * 100 : 0, ((fits ? floor : height) - craft.height) * 100 + 99);
  if (y === flight.y) return false;
  const { maxRise, maxFall } = physicsOf(craft);
  flight.v = clamp(y < flight.y ? -BOUNCE : BOUNCE, -maxRise, maxFall);
  flight.y = y;
  return true;
}

/** `speed` is in hundredths. */
export type Release = (flight: Flight, pressed: boolean, speed: number) => boolean;

/**
 * The result says whether the helicopter is in the open, with time to react and then a route through all the
 * cave that has been made. If not, it draws the helicopter a little towards the open, so that nobody can stay
 * invincible by hugging a wall.
 */
export function createRelease(cave: CaveScreen, { craft, guarantee }: CavePreset): Release {
  const physics = physicsOf(craft);
  const kind = { route: createRoute(cave, craft, guarantee), budget: BUDGET, reaction: REACTION };
  const bare = { route: createRoute(cave, craft, { margin: 0, hold: 1 }), budget: 8 * BUDGET, reaction: 0 };
  let waited = 0;

  function isSafe(...[flight, pressed, speed]: Parameters<Release>): boolean {
    const { route, budget, reaction } = waited++ < PATIENCE ? kind : bare;
    const later = { ...flight };
    for (let tick = 0; tick <= reaction; tick++) {
      if (tick > 0) stepFlight(later, pressed, physics, speed);
      if (hits(cave, Math.floor(later.x / 100), Math.floor(later.y / 100), craft.width, craft.height))
        return false;
    }
    route.budget = budget;
    route.startAt(later);
    return route.reach(cave.end, speed);
  }

  return (flight, pressed, speed) => {
    if (isSafe(flight, pressed, speed)) {
      waited = 0;
      return true;
    }
    flight.y += clamp(aimAt(cave, craft, flight.x, speed) * 100 - flight.y, -PULL, PULL);
    flight.v = Math.trunc(flight.v / 2);
    return false;
  };
}
