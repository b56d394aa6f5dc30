// Looks for a way out of a crash by trying inputs on copies of the real game.
import { FASTER, FIRE, LEFT, RIGHT, SLOWER, type Buttons } from '../../game/buttons';
import { ESCAPE_TICKS, type Crash, type Point } from '../../game/game';
import type { RiverGame } from './game';

/** How many more ticks may be tried, over all the searches for one crash. */
export interface Budget {
  ticks: number;
}

/** Tries every way of steering, with the throttle held in each position in turn. */
export function findEscape(start: RiverGame, crash: Crash, budget: Budget): Point[] | undefined {
  const needsFuel = crash.cause === 'fuel';
  const hasDepotAhead = (game: RiverGame): boolean =>
    game.things.some(
      ({ kind, y, height }) =>
        kind === 'depot' && y + height > game.distance && y < crash.distance + game.preset.view,
    );
  const isSafe = (game: RiverGame): boolean =>
    needsFuel ? game.refuelling : game.tick >= crash.tick + ESCAPE_TICKS;

  function search(held: Buttons): Point[] | undefined {
    const seen = new Set<number>();
    const path = [{ game: start, steers: [RIGHT, LEFT, 0] }];
    while (path.length > 0 && budget.ticks > 0) {
      const { game, steers } = path.at(-1)!;
      const steer = steers.pop();
      if (steer === undefined || (needsFuel && !hasDepotAhead(game))) {
        path.pop();
        continue;
      }
      budget.ticks--;
      const next = game.copy();
      next.step(held | steer);
      const state = (next.tick - start.tick) * 2 ** 32 + next.flight.x;
      if (next.crash || seen.has(state)) continue;
      seen.add(state);
      path.push({ game: next, steers: [RIGHT, LEFT, 0] });
      if (isSafe(next)) return path.map(({ game: { flight } }) => ({ x: flight.x / 100, y: flight.y / 100 }));
    }
    return undefined;
  }

  // The gun would only blow up the depot that a dry plane needs.
  const trigger = needsFuel ? 0 : FIRE;
  for (const throttle of start.speeds.length > 1 ? [0, SLOWER, FASTER] : [0]) {
    const line = search(trigger | throttle);
    if (line) return line;
  }
  return undefined;
}
