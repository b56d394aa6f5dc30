// The `lfsr` generator: mirrored blocks read from a 16-bit shift register, in the manner of the 1982 game.
import type { Stretch } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import type { LfsrBiome } from '../biomes';
import { allLand, LAND, rowOf, WATER } from '../cells';
import { rowsFromThroat } from '../frame';
import type { Drawing, Plot } from '../section';
import { despike, erode } from './curves';

export type LfsrSettings = Pick<
  LfsrBiome,
  'straight' | 'narrowest' | 'narrowestLater' | 'narrowing' | 'islands'
>;

export interface Block extends Stretch {
  state: number;
}

const BLOCKS = 16;
const STEPS_PER_BLOCK = 2;

const CLEAR_OF_THROAT = 12;
const TIP = 4;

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
  const { columns, rows, index, lane } = plot;
  const state = registerAt(plot.seed, index);

  const widest = columns - 2;
  const widthOf = (share: number): number =>
    Math.min(widest, Math.max(lane + 1, Math.floor((columns * hundredths(share)) / 100)));
  const narrowed = (first: number, last: number): number =>
    first + Math.floor(((last - first) * Math.min(index, settings.narrowing)) / settings.narrowing);
  const narrowest = narrowed(widthOf(settings.narrowest), widthOf(settings.narrowestLater));
  const straight = narrowed(widthOf(settings.straight), (widthOf(settings.straight) + narrowest) >> 1);
  const channels = Math.max(narrowest, 2 * lane + 2);

  // The whole width of the water in each row, and of the island in its middle.
  const waters = new Int32Array(rows).fill(columns - 2 * plot.throatBank);
  const islands = new Int32Array(rows);
  let split = false;
  for (const { from, to, state: register } of blocksOf({ from: 0, to: rows }, state).slice(1, -1)) {
    // Bits 4 and 5 lead the roll, so at the usual chance an island starts or ends when both are zero.
    const roll = ((register & 0x30) << 2) | ((register >> 6) & 63);
    const turns = roll * 100 < hundredths(settings.islands) * 256;
    split = split !== turns;
    const size = register & 15;
    const width = split || turns ? widest : narrowest + Math.floor(((widest - narrowest) * size) / 15);
    waters.fill(index % 2 ? width : straight, from, to);
    if (index % 2 && split && !turns)
      islands.fill(Math.floor(((widest - channels) * (size + 9)) / 24), from, to);
  }

  // Corners are cut, at 45 degrees on 32 columns. Past its blunt tip an island widens gently, for the plane.
  const clear = islands.map((width, row) => (rowsFromThroat(plot, row) > CLEAR_OF_THROAT ? width : 0));
  const tapered = erode(clear, 1);
  const shores = despike(
    erode(clear, 2).map((width, row) => (columns + 1 - Math.min(width, tapered[row] + TIP)) >> 1),
  );
  const cells = allLand(plot);
  despike(erode(waters, Math.max(2, columns >> 4))).forEach((width, row) => {
    const shore = shores[row];
    const bank = Math.min((columns - width) >> 1, 2 * shore < columns ? shore - (channels >> 1) : columns);
    rowOf(cells, columns, row).fill(WATER, bank, -bank).fill(LAND, shore, -shore);
  });
  return { cells, state };
}
