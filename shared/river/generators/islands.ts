// The `path` generator's islands. Each has a lake made for it before the banks are rounded.
import type { Stretch } from '../../core/course';
import { hundredths } from '../../core/numbers';
import { between, type Random } from '../../core/random';
import { LAND, rowOf } from '../cells';
import type { Plot } from '../section';
import { despike, FINE, toCells, type Curve } from './curves';

export interface Site extends Stretch {
  /** Half of the island's greatest width, and the water on each side of it. */
  half: number;
  channel: number;
}

const ROWS_PER_SITE = 48;
/** Rows of open water before and after an island, in which to choose a side. */
const APPROACH = 8;

export function siteIslands(plot: Plot, chance: number, random: Random): Site[] {
  const { columns, cell, craft, guarantee } = plot;
  const needed = Math.ceil((craft.width + 2 * guarantee.margin + craft.steer * guarantee.hold) / cell);
  const channel = (Math.max(plot.lane, needed + 1) * FINE * 9) >> 3;
  const room = ((columns - 2) * FINE) / 2 - channel;

  const first = plot.throatRows + APPROACH / 2;
  const places = Math.max(1, Math.floor(plot.rows / ROWS_PER_SITE));
  const each = Math.floor((plot.rows - 2 * first) / places);
  const sites: Site[] = [];
  for (let place = 0; place < places; place++) {
    const length = Math.min(between(random(), [13, 28]), each - 2 * APPROACH);
    const from = first + place * each + between(random(), [APPROACH, each - APPROACH - length]);
    const half = Math.min(room, length * between(random(), [28, 40]));
    const wanted = random() % 100 < hundredths(chance);
    if (wanted && half > FINE) sites.push({ from, to: from + length, half, channel });
  }
  return sites;
}

/** Takes most of the bend out of the course beside each island, as both channels bend round it already. */
export function calmAround(sites: Site[], line: Curve): Curve {
  const calm = line.slice();
  for (const { from, to } of sites) {
    const middle = line[(from + to) >> 1];
    for (let row = from - APPROACH / 2; row < to + APPROACH / 2; row++) {
      calm[row] = middle + ((line[row] - middle) >> 2);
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

export function raiseIslands(plot: Plot, cells: Uint8Array, sites: Site[], banks: [Curve, Curve]): void {
  for (const site of sites) {
    const [left, right] = shoresOf(plot, site, banks);
    left.forEach((from, at) => rowOf(cells, plot.columns, site.from + at).fill(LAND, from, right[at]));
  }
}

function shoresOf({ columns }: Plot, site: Site, banks: [Curve, Curve]): [Curve, Curve] {
  const across = columns * FINE;
  const [left, right] = [banks, banks.toReversed()].map(([near, far]) => {
    const shore = near.slice(site.from, site.to).map((bank, at) => {
      const row = site.from + at;
      const half = (across - bank - far[row]) >> 1;
      return toCells(bank + half - Math.max(FINE, Math.min(lens(site, site.half, row), half - site.channel)));
    });
    return despike(shore);
  });
  return [left, right.map((shore) => columns - shore)];
}

/** A parabola that is `half` high in the middle of a stretch and 0 just outside it. */
function lens({ from, to }: Stretch, half: number, row: number): number {
  const length = to - from + 1;
  return Math.floor((4 * half * (row + 1 - from) * (to - row)) / (length * length));
}
