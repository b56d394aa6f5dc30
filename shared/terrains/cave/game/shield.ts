// What happens to an invincible helicopter, and when it is safe for that to end.
import { ringIndex } from '../../../core/ring';
import { clamp } from '../../../kernel/numbers';
import { thrustControl } from '../../../proof/controls';
import { stepFlight, type Flight } from '../flight';
import type { CaveCraft, CavePreset } from '../schema';
import { hits, type CaveScreen } from '../screen';
import { BARE, findEscape } from './escape';

/** Ticks for which the player may go on as they are before the route needs anything of them. */
const REACTION = 15;
/** Each time it has waited this many ticks, it asks for less: first no margin or hold, then no time to react. */
const PATIENCE = 60;
const BOUNCE = 80;
const PULL = 100;
const AIM_TICKS = 10;

/** Keeps the helicopter between roof and floor, and says whether it touched one. It passes through rocks. */
export function bounce(flight: Flight, cave: CaveScreen, { craft, height }: CavePreset): boolean {
  const tail = Math.floor(flight.x / 100);
  let roof = 0;
  let floor = height;
  for (let column = tail; column < tail + craft.width; column++) {
    roof = Math.max(roof, cave.roof[ringIndex(cave, column)]);
    floor = Math.min(floor, cave.floor[ringIndex(cave, column)]);
  }
  const fits = floor - roof >= craft.height;
  const y = clamp(flight.y, fits ? roof * 100 : 0, ((fits ? floor : height) - craft.height) * 100 + 99);
  if (y === flight.y) return false;
  const { maxRise, maxFall } = thrustControl(craft);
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
export function createRelease(cave: CaveScreen, preset: CavePreset): Release {
  const { craft, guarantee } = preset;
  const control = thrustControl(craft);
  const demands = [
    { tolerance: guarantee, reaction: REACTION },
    { tolerance: BARE, reaction: REACTION },
    { tolerance: BARE, reaction: 0 },
  ];
  let waited = 0;

  const isOpen = ({ x, y }: Flight): boolean =>
    !hits(cave, Math.floor(x / 100), Math.floor(y / 100), craft.width, craft.height);

  return (flight, pressed, speed) => {
    const { tolerance, reaction } = demands[Math.min(2, Math.floor(waited++ / PATIENCE))];
    const later = { ...flight };
    let hasTime = isOpen(later);
    for (let tick = 0; tick < reaction; tick++) {
      stepFlight(later, pressed, control, speed);
      hasTime &&= isOpen(later);
    }
    if (hasTime && findEscape(cave, preset, { flight: later, speed, end: cave.end, tolerance })) {
      waited = 0;
      return true;
    }
    flight.y += clamp(openRowAt(cave, craft, Math.floor(flight.x / 100), speed) * 100 - later.y, -PULL, PULL);
    flight.v = Math.trunc(flight.v / 2);
    return false;
  };
}

/** A good row for the craft's top edge: in the middle of the widest gap a few ticks on from its column. */
export function openRowAt(cave: CaveScreen, craft: CaveCraft, column: number, speed: number): number {
  const reach = craft.width + Math.floor((speed * AIM_TICKS) / 100);
  const slot = ringIndex(cave, Math.min(column + reach, cave.end - 1));
  let roof = cave.roof[slot];
  let floor = cave.floor[slot];
  for (const rock of cave.rocks) {
    if (rock.x + rock.width <= column || rock.x > column + 3 * reach) continue;
    if (rock.y - roof > floor - rock.y - rock.height) floor = Math.min(floor, rock.y);
    else roof = Math.max(roof, rock.y + rock.height);
  }
  return (roof + floor - craft.height) >> 1;
}
