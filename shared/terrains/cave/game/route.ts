// One route, found depth first. It is far cheaper than the proof, which finds them all.
import type { Tolerance } from '../../../core/course';
import { sine } from '../../../core/fixed';
import { hundredths } from '../../../core/numbers';
import { hash } from '../../../core/random';
import { slotOf } from '../../../core/ring';
import { physicsOf, stepFlight, type Flight } from '../flight';
import type { CaveCraft } from '../schema';
import { hits, type CaveScreen } from '../screen';

/** A point at which the button may change. `tried` counts the ways on from it that have been taken. */
interface Waypoint extends Flight {
  tried: number;
  liftFirst: boolean;
}

export interface Route {
  /** How many more waypoints may be tried before the search gives up. */
  budget: number;
  /** Forgets the route so far, but not the dead ends. */
  startAt(flight: Flight): void;
  /**
   * Lengthens the route until the craft's nose nears `column`, going back as far as it must, and says whether
   * it got there. Without a speed, in hundredths, it flies each chunk at the speed that it was made for.
   */
  reach(column: number, speed?: number): boolean;
  /** The first waypoint, which is as far back as the search may go. */
  first(): Flight;
  /** Settles the first stretch for good, if there is one. */
  advance(): boolean;
}

/** A longer hold could step right over all the cave that there is to search. */
const LONGEST_HOLD = 12;
const DEAD_ENDS = 1 << 14;
/** The search steers as a player would, by where the craft and the cave will be this many ticks on. */
const FORESIGHT = 10;

export function createRoute(cave: CaveScreen, craft: CaveCraft, tolerance: Tolerance): Route {
  const { margin } = tolerance;
  const hold = Math.min(tolerance.hold, LONGEST_HOLD);
  const physics = physicsOf(craft);
  const deadEnds = new Int32Array(DEAD_ENDS);
  const waypoints: Waypoint[] = [];
  const capacity = Math.ceil((cave.size * 4) / hold) + 2;
  let first = 0;
  let last = 0;

  const waypoint = (index: number): Waypoint =>
    (waypoints[index % capacity] ??= { x: 0, y: 0, v: 0, tried: 0, liftFirst: false });

  function place(index: number, { x, y, v }: Flight): Waypoint {
    const point = waypoint(index);
    point.x = x;
    point.y = y;
    point.v = v;
    point.tried = 0;
    return point;
  }

  function survives(flight: Flight, pressed: boolean, speed: number): boolean {
    for (let tick = 0; tick < hold; tick++) {
      stepFlight(flight, pressed, physics, speed);
      const top = Math.floor(flight.y / 100) - margin;
      if (hits(cave, Math.floor(flight.x / 100), top, craft.width, craft.height + 2 * margin)) return false;
    }
    return true;
  }

  const keyOf = ({ x, y, v }: Flight, speed: number): number => hash(hash(hash(speed, x), y), v) | 0;

  const route: Route = {
    budget: 0,
    startAt: (flight) => void place((first = last = 0), flight),
    first: () => waypoint(first),
    advance: () => first < last && ++first > 0,
    reach(column, fixedSpeed) {
      for (; route.budget > 0 && last >= first; route.budget--) {
        const point = waypoint(last);
        const speed = fixedSpeed ?? hundredths(cave.chunks[slotOf(cave, Math.floor(point.x / 100))].speed);
        if (point.x + speed * hold > (column - craft.width) * 100) return true;
        if (point.tried === 2) {
          const key = keyOf(point, speed);
          deadEnds[key & (DEAD_ENDS - 1)] = key;
          last--;
          continue;
        }
        if (point.tried === 0) {
          point.liftFirst = point.y + point.v * FORESIGHT > 100 * aimAt(cave, craft, point.x, speed);
        }
        const pressed = point.liftFirst === (point.tried++ === 0);
        const next = place(last + 1, point);
        if (!survives(next, pressed, speed)) continue;
        const key = keyOf(next, speed);
        if (deadEnds[key & (DEAD_ENDS - 1)] !== key) last++;
      }
      return false;
    },
  };
  return route;
}

/** A good height for a craft at `x`, in hundredths, to make for: in the widest gap ahead, swaying gently. */
export function aimAt(cave: CaveScreen, craft: CaveCraft, x: number, speed: number): number {
  const tail = Math.floor(x / 100);
  const reach = craft.width + Math.floor((speed * FORESIGHT) / 100);
  const slot = slotOf(cave, Math.min(tail + reach, cave.end - 1));
  let roof = cave.roof[slot];
  let floor = cave.floor[slot];
  for (const rock of cave.rocks) {
    if (rock.x + rock.width <= tail || rock.x > tail + 3 * reach) continue;
    if (rock.y - roof > floor - rock.y - rock.height) floor = Math.min(floor, rock.y);
    else roof = Math.max(roof, rock.y + rock.height);
  }
  const room = floor - roof - craft.height;
  return roof + (room >> 1) + ((sine((tail & 511) << 7) * room) >> 19);
}
