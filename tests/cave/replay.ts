import { thrustControl } from '#shared/proof/controls';
import { stepFlight } from '#shared/terrains/cave/flight';
import type { CaveLevel } from '#shared/terrains/cave/proof/level';
import type { Tolerance } from '#shared/core/course';

/** Flies a route with the game's step, and says what is wrong with it, if anything. */
export function faultInRoute(cave: CaveLevel, speed: number, { margin, hold }: Tolerance, route: string) {
  const { craft, roof, floor, rocks = [] } = cave;
  const physics = thrustControl(craft);
  const flight = { x: 0, y: cave.start * 100, v: 0 };
  for (let tick = 0; ; tick++) {
    const [left, top] = [Math.floor(flight.x / 100), Math.floor(flight.y / 100) - margin];
    const [right, bottom] = [Math.min(roof.length, left + craft.width), top + craft.height + 2 * margin];
    for (let x = left; x < right; x++) {
      if (top < Math.max(0, roof[x]) || bottom > Math.min(cave.height, floor[x]))
        return `hits a wall at tick ${tick}`;
    }
    if (
      rocks.some(({ x, y, width, height }) => x < right && left < x + width && y < bottom && top < y + height)
    ) {
      return `hits a rock at tick ${tick}`;
    }
    if (right === roof.length)
      return route.length === tick ? undefined : `has ${route.length} ticks, not ${tick}`;
    if (tick % hold > 0 && tick < route.length && route[tick] !== route[tick - 1])
      return `breaks the hold at tick ${tick + 1}`;
    stepFlight(flight, route[tick] === '1', physics, Math.round(speed * 100));
  }
}
