// Flies ahead of the screen and drops coins along its own route, so that one flight can take them all.
import type { Tolerance } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import { hash } from '../../../core/random';
import { slotOf } from '../../../core/ring';
import type { CaveCraft } from '../schema';
import { createScreen, hits, scrollTo, type CaveScreen } from '../screen';
import type { CaveStream } from '../stream';
import { aimAt, createRoute } from './route';
import type { CaveGameSettings } from './settings';

export interface ScoutedStream extends CaveStream {
  /** The columns that have been read lately, and those that the scout has seen beyond them. */
  ahead: CaveScreen;
}

export interface Scouting {
  craft: CaveCraft;
  guarantee: Tolerance;
  game: Pick<CaveGameSettings, 'coins' | 'coinSize' | 'coinTicks'>;
}

const LEAD = 192;
/** The scout stops this short of the last column, so that it can see what it is steering into. */
const SIGHT = 32;
const BUDGET = 4096;
/** A scout that is cornered starts again after this many columns, and lays no coin for as many more. */
const REST = 32;

/**
 * The same cave, read from further ahead. `onCoin` hears of a coin's top left corner as its first column is
 * read. `ahead` keeps at least `behind` columns that have been read.
 */
export function withScout(
  stream: CaveStream,
  { craft, guarantee, game: { coins, coinSize, coinTicks } }: Scouting,
  onCoin: (x: number, y: number) => void,
  behind = 0,
): ScoutedStream {
  const lead = LEAD + craft.width + coinSize;
  const { start, column: firstColumn } = stream;
  const ahead = createScreen(stream, lead + craft.width + behind, firstColumn + lead);
  const route = createRoute(ahead, craft, guarantee);
  let restUntil = -1;
  let nextCoin = firstColumn + 2 * REST;
  route.startAt({ x: firstColumn * 100, y: start * 100, v: 0 });

  function scout(column: number, speed: number): void {
    if (column < restUntil) return;
    if (column === restUntil)
      route.startAt({ x: column * 100, y: aimAt(ahead, craft, column * 100, 0) * 100, v: 0 });
    route.budget = BUDGET;
    if (!route.reach(ahead.end - SIGHT)) {
      restUntil = column + REST;
      nextCoin = Math.max(nextCoin, restUntil + REST);
      return;
    }
    do {
      const x = Math.floor(route.first().x / 100) + ((craft.width - coinSize) >> 1);
      const y = Math.floor(route.first().y / 100) + ((craft.height - coinSize) >> 1);
      if (x > column) return;
      if (x === column && x >= nextCoin && !hits(ahead, x, y, coinSize, coinSize)) {
        onCoin(x, y);
        nextCoin = x + Math.ceil(((coinTicks + ((hash(x, y) % coinTicks) >> 1)) * hundredths(speed)) / 100);
      }
    } while (route.advance());
  }

  const scouted: ScoutedStream = {
    ahead,
    start,
    column: firstColumn,
    setSpeed: stream.setSpeed,
    read() {
      const column = scouted.column++;
      scrollTo(ahead, stream, column + lead);
      const chunk = ahead.chunks[slotOf(ahead, column)];
      if (coins) scout(column, chunk.speed);
      return chunk;
    },
  };
  return scouted;
}
