// The `lfsr` generator: mirrored blocks read from a 16-bit shift register, in the manner of the 1982 game.
import type { Stretch } from '../../core/course';
import { clamp, hundredths } from '../../core/numbers';
import type { LfsrBiome } from '../biomes';
import { allLand, LAND, rowOf, WATER } from '../cells';
import { rowsFromThroat } from '../frame';
import type { Drawing, Plot } from '../section';
import { erode } from './curves';

export type LfsrSettings = Pick<
  LfsrBiome,
  'straight' | 'narrowest' | 'narrowestLater' | 'narrowing' | 'islands'
>;

export interface Block extends Stretch {
  state: number;
}

const BLOCKS = 16;
const STEPS_PER_BLOCK = 2;

const FIRST_STATE = 0xa814;
const PERIOD = 57337;

export function shift(state: number, steps: number): number {
  while (steps--) state = ((state << 1) & 0xffff) | (((state >> 15) ^ (state >> 12)) & 1);
  return state;
}

/** A seed on the register's long cycle is used as it is. The short cycles have 8,191, 7 and 1 states. */
export function registerAt(seed: number, section: number): number {
  const onLongCycle = seed <= 0xffff && shift(seed, 8191) !== seed && shift(seed, 7) !== seed;
  const steps = section * BLOCKS * STEPS_PER_BLOCK;
  return onLongCycle ? shift(seed, steps % PERIOD) : shift(FIRST_STATE, (seed + steps) % PERIOD);
}

export function blocksOf({ from, to }: Stretch, state: number): Block[] {
  const rowOfBlock = (block: number): number => from + Math.floor(((to - from) * block) / BLOCKS);
  return Array.from({ length: BLOCKS }, (_, block) => ({
    from: rowOfBlock(block),
    to: rowOfBlock(block + 1),
    state: shift(state, block * STEPS_PER_BLOCK),
  }));
}

export function drawLfsr(plot: Plot, settings: LfsrSettings): Drawing {
  const { columns, rows, index } = plot;
  const state = registerAt(plot.seed, index);

  // Widths are measured from the middle in half cells, so that an island can taper by one in each row.
  const widest = columns - 2;
  const later = (first: number, last: number): number =>
    first + Math.floor(((last - first) * Math.min(index, settings.narrowing)) / settings.narrowing);
  const widthOf = (share: number): number =>
    clamp(Math.floor((columns * hundredths(share)) / 100), plot.lane + 1, widest);
  const narrowest = later(widthOf(settings.narrowest), widthOf(settings.narrowestLater));
  const straight = later(widthOf(settings.straight), (widthOf(settings.straight) + narrowest) >> 1);
  const channel = Math.max(narrowest, 2 * plot.lane + 2);

  const waters = new Int32Array(rows).fill(columns - 2 * plot.throatBank);
  const islands = new Int32Array(rows);
  let split = false;
  for (const { from, to, state: register } of blocksOf({ from: 0, to: rows }, state).slice(1, -1)) {
    const varies = index % 2;
    // Bits 4 and 5 are the highest of the roll, so that at the usual chance they must both be zero.
    const turns =
      varies && ((register & 0x30) << 2) + ((register >> 6) & 63) < hundredths(settings.islands) * 2.56;
    if (turns) split = !split;
    const size = register & 15;
    const width = split || turns ? widest : narrowest + Math.floor(((widest - narrowest) * size) / 15);
    waters.fill(varies ? width : straight, from, to);
    if (split && !turns) islands.fill(Math.floor(((widest - channel) * (size + 9)) / 24), from, to);
  }

  const cells = allLand(plot);
  const tapered = erode(
    islands.map((width, row) => Math.min(width, Math.max(0, rowsFromThroat(plot, row) - 8))),
    1,
  );
  erode(waters, 3).forEach((width, row) => {
    const island = tapered[row] > 1 ? tapered[row] : 0;
    const bank = Math.max(1, (columns - Math.max(width, island && island + channel)) >> 1);
    const shore = (columns - island + 1) >> 1;
    rowOf(cells, columns, row).fill(WATER, bank, -bank).fill(LAND, shore, -shore);
  });
  return { cells, state };
}
