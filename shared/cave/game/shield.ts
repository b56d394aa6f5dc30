// What happens to an invincible helicopter, and when it is safe for that to end.
import { clamp } from '../../core/numbers';
import { slotOf } from '../../core/ring';
import { physicsOf, type Flight } from '../flight';
import type { CavePreset } from '../schema';
import { hits, type CaveScreen } from '../screen';
import { aimAt, createRoute } from './route';

const BUDGET = 2048;
/** After this many ticks with no route that keeps the preset's margin and hold, any route will do. */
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

/**
 * The result says whether the helicopter is in the open, with a route from where it really is through all the
 * cave that has been made. If not, it draws the helicopter a little towards the open, so that nobody can stay
 * invincible by hugging a wall.
 */
export function createRelease(
  cave: CaveScreen,
  { craft, guarantee }: CavePreset,
): (flight: Flight, speed: number) => boolean {
  const roomy = createRoute(cave, craft, guarantee);
  const bare = createRoute(cave, craft, { margin: 0, hold: 1 });
  let waited = 0;
  return (flight, speed) => {
    const route = waited++ < PATIENCE ? roomy : bare;
    route.budget = BUDGET * (route === bare ? 8 : 1);
    route.startAt(flight);
    const inRock = hits(
      cave,
      Math.floor(flight.x / 100),
      Math.floor(flight.y / 100),
      craft.width,
      craft.height,
    );
    if (!inRock && route.reach(cave.end, speed)) {
      waited = 0;
      return true;
    }
    flight.y += clamp(aimAt(cave, craft, flight.x, speed) * 100 - flight.y, -PULL, PULL);
    flight.v = Math.trunc(flight.v / 2);
    return false;
  };
}
