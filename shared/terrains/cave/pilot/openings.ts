// The way through a cave as a player reads it: one opening in each column, over or under each rock.
import { ringIndex } from '../../../core/ring';
import type { CaveBox } from '../../../kernel/cave/chunk';
import type { CaveCraft } from '../schema';
import type { CaveScreen } from '../screen';

/** How much room a player gives up for each pixel less to climb or dive on the way past a rock. */
const LAZINESS = 0.25;
/** The pixels that each wall is feared to close in by, for each unseen column. */
const DOUBT = 0.3;

export class Openings {
  /** The highest and lowest `y` that fit the craft, by its left edge, in a ring like the screen's. */
  private readonly highest: Int16Array;
  private readonly lowest: Int16Array;
  private readonly passesOver = new WeakMap<CaveBox, boolean>();
  /** The first column that has not been taken in. */
  private end: number;
  /** What the roof and floor of the last column allow. */
  private lastTop = 0;
  private lastBottom = 0;

  constructor(
    private readonly screen: CaveScreen,
    private readonly craft: CaveCraft,
  ) {
    this.highest = new Int16Array(screen.size);
    this.lowest = new Int16Array(screen.size);
    this.end = Math.max(0, screen.end - screen.size);
  }

  /** Takes in the columns up to `end`, for a craft that is now at `y`. */
  look(end: number, y: number): void {
    while (this.end < end) this.takeIn(this.end++, y);
  }

  highestAt(x: number): number {
    return x < this.end ? this.highest[ringIndex(this.screen, x)] : this.lastTop + this.doubtAt(x);
  }

  lowestAt(x: number): number {
    return x < this.end ? this.lowest[ringIndex(this.screen, x)] : this.lastBottom - this.doubtAt(x);
  }

  /** The unseen cave is taken to go straight on and close in, which draws a player back to the middle. */
  private doubtAt(x: number): number {
    return Math.round(Math.min(x - this.end, this.lastBottom - this.lastTop) * DOUBT);
  }

  private takeIn(column: number, y: number): void {
    const { screen, craft, highest, lowest } = this;
    const slot = ringIndex(screen, column);
    let top = (this.lastTop = screen.roof[slot]);
    let bottom = (this.lastBottom = screen.floor[slot] - craft.height);
    for (const rock of screen.rocks) {
      if (column < rock.x || column >= rock.x + rock.width) continue;
      const [over, under] = [rock.y - craft.height, rock.y + rock.height];
      if (!this.passesOver.has(rock))
        this.passesOver.set(rock, appeal(top, over, y) > appeal(under, bottom, y));
      if (this.passesOver.get(rock)) bottom = Math.min(bottom, over);
      else top = Math.max(top, under);
    }
    highest[slot] = top;
    lowest[slot] = bottom;
    for (let x = Math.max(0, column - craft.width + 1); x < column; x++) {
      const earlier = ringIndex(screen, x);
      if (highest[earlier] < top) highest[earlier] = top;
      if (lowest[earlier] > bottom) lowest[earlier] = bottom;
    }
  }
}

function appeal(top: number, bottom: number, y: number): number {
  const room = bottom - top;
  return room < 0 ? room - 1e6 : room - LAZINESS * Math.abs((top + bottom) / 2 - y);
}
