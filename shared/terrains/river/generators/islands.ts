// The `path` generator's islands. Each has a lake made for it before the banks are rounded.
import type { Stretch } from '../../../core/course';
import { clamp, hundredths } from '../../../core/numbers';
import { between, type Random } from '../../../core/random';
import { LAND, rowOf } from '../cells';
import { cellsToFly, rowsFromThroat } from '../frame';
import { isPassable } from '../repair/passage';
import type { Plot } from '../section';
import { despike, FINE, toCells, type Banks, type Curve } from './curves';

interface Site extends Stretch {
  /** Half of the island's greatest width, and the water on each side of it. */
  half: number;
  channel: number;
}

/** Its first cell of land in each row from `from`, and the water after its last. */
interface Island {
  from: number;
  left: Curve;
  right: Curve;
}

const ROWS_PER_SITE = 48;
/** Rows of open water before and after an island, in which to choose a side. */
const APPROACH = 8;

export function siteIslands(plot: Plot, chance: number, random: Random): Site[] {
  const channel = (Math.max(plot.lane, cellsToFly(plot) + 1) * FINE * 9) >> 3;
  const room = ((plot.columns - 2) * FINE) / 2 - channel;

  const first = plot.throatRows + APPROACH / 2;
  const places = Math.max(1, Math.floor(plot.rows / ROWS_PER_SITE));
  const each = Math.floor((plot.rows - 2 * first) / places);
  const sites: Site[] = [];
  for (let place = 0; place < places; place++) {
    const length = Math.min(between(random(), [15, 34]), each - 2 * APPROACH);
    const from = first + place * each + between(random(), [APPROACH, each - APPROACH - length]);
    const half = Math.min(room, length * between(random(), [34, 48]));
    const wanted = random() % 100 < hundredths(chance);
    if (wanted && half > FINE) sites.push({ from, to: from + length, half, channel });
  }
  return sites;
}

/** Takes most of the bend out of the course beside each island, as both channels bend round it already. */
export function calmAround(plot: Plot, sites: Site[], line: Curve): Curve {
  const centre = (plot.columns * FINE) / 2;
  const calm = line.slice();
  for (const { from, to } of sites) {
    // An island near a throat keeps near the middle, or its outer channel could not be reached in time.
    const reach = Math.min(rowsFromThroat(plot, from), rowsFromThroat(plot, to), 24) * (FINE / 8);
    const middle = clamp(line[(from + to) >> 1], centre - reach, centre + reach);
    for (let row = from - APPROACH; row < to + APPROACH; row++) {
      calm[row] = middle + ((line[row] - middle) >> 3);
    }
  }
  return calm;
}

export function makeRoomFor(sites: Site[], halves: Curve): Curve {
  const roomy = halves.slice();
  for (const { from, to, half, channel } of sites) {
    const lake = { from: from - APPROACH / 2, to: to + APPROACH / 2 };
    for (let row = from - APPROACH; row < to + APPROACH; row++) {
      roomy[row] = Math.max(roomy[row], channel + lens(lake, half + FINE / 2, row));
    }
  }
  return roomy;
}

/** Raises the islands that can be passed on both sides at top speed. Any other leaves a plain lake. */
export function raiseIslands(plot: Plot, cells: Uint8Array, sites: Site[], banks: Banks): void {
  const { columns } = plot;
  const fastest = { ...plot, speeds: plot.speeds.slice(-1) };
  const islands = sites
    .map((site) => shapeIsland(plot, site, banks))
    .filter((island) => fits(plot, island, banks));

  /** Draws the islands, each with the channel on one side of it filled if asked. */
  function raise(grid: Uint8Array, closing?: 'left' | 'right'): void {
    for (const { from, left, right } of islands) {
      left.forEach((shore, at) => {
        rowOf(grid, columns, from + at).fill(
          LAND,
          closing === 'left' ? 0 : shore,
          closing === 'right' ? columns : right[at],
        );
      });
    }
  }

  for (const closing of ['left', 'right'] as const) {
    if (islands.length === 0) return;
    const trial = cells.slice();
    raise(trial, closing);
    const sinkOneBefore = (row: number): number => {
      const blamed = Math.max(
        0,
        islands.findLastIndex(({ from }) => from <= row),
      );
      const [sunk] = islands.splice(blamed, 1);
      trial.set(cells);
      raise(trial, closing);
      return islands.length > 0 ? sunk.from : -1;
    };
    isPassable(trial, fastest, sinkOneBefore);
  }
  raise(cells);
}

/** Whether an island is all of one piece, with a lane on each side. */
function fits({ columns, lane }: Plot, { from, left, right }: Island, banks: Banks): boolean {
  return left.every((shore, at) => {
    const [before, after] = banks.map((bank) => toCells(bank[from + at]));
    const joined = at === 0 || (shore < right[at - 1] && right[at] > left[at - 1]);
    return joined && shore < right[at] && Math.min(shore - before, columns - after - right[at]) >= lane;
  });
}

function shapeIsland({ columns }: Plot, site: Site, banks: Banks): Island {
  const across = columns * FINE;
  const [left, right] = [banks, banks.toReversed()].map(([near, far]) => {
    const shore = near.slice(site.from, site.to).map((bank, at) => {
      const row = site.from + at;
      const half = (across - bank - far[row]) >> 1;
      return toCells(bank + half - Math.max(FINE, Math.min(lens(site, site.half, row), half - site.channel)));
    });
    return despike(shore);
  });
  return { from: site.from, left, right: right.map((shore) => columns - shore) };
}

/** A parabola that is `half` high in the middle of a stretch and 0 just outside it. */
function lens({ from, to }: Stretch, half: number, row: number): number {
  const length = to - from + 1;
  return Math.floor((4 * half * (row + 1 - from) * (to - row)) / (length * length));
}
