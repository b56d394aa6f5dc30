import type { Span, Stretch } from '../../core/course';
import { hash } from '../../core/random';
import { createSchedule, type Scheduled } from '../../core/schedule';
import { LAND, rowOf, WATER } from './cells';
import { rowsFromThroat, type Frame } from './frame';

/** The section that a generator is asked for. `key` is the source of all its random choices. */
export interface Plot extends Frame {
  seed: number;
  index: number;
  key: number;
}

export interface Drawing {
  cells: Uint8Array;
  /** The shift register at the section's start, for `lfsr`. */
  state?: number;
}

export type Generator<Biome> = (plot: Plot, biome: Biome) => Drawing;
export type Repair = (drawn: Uint8Array, frame: Frame) => Uint8Array;

/** The rows `from` up to `to` of a river, counted from its start. The last of them holds the bridge. */
export interface Section<Biome> extends Span, Drawing {
  index: number;
  settings: Biome;
  /** The cells before repair. */
  drawn: Uint8Array;
}

export function plotOf(frame: Frame, seed: number, index: number): Plot {
  return { ...frame, seed, index, key: hash(seed, index) };
}

/** Makes any section by itself. It is handed its generator, so that an export holds only what it uses. */
export function createSections<Biome extends Scheduled & { name: string }>(
  frame: Frame,
  biomes: readonly Biome[],
  seed: number,
  draw: Generator<Biome>,
  repair?: Repair,
): (index: number) => Section<Biome> {
  const schedule = createSchedule(biomes, seed);
  return (index) => {
    const settings = schedule(index).biome;
    const { cells: drawn, state } = draw(plotOf(frame, seed, index), settings);
    drawThroats(drawn, frame);
    const cells = repair?.(drawn, frame) ?? drawn;
    const from = index * frame.rows;
    return { index, from, to: from + frame.rows, biome: settings.name, settings, state, drawn, cells };
  };
}

export function drawThroats(cells: Uint8Array, frame: Frame): void {
  const { columns, rows, throatBank } = frame;
  for (let row = 0; row < rows; row++) {
    if (rowsFromThroat(frame, row) > 0) continue;
    rowOf(cells, columns, row).fill(LAND).fill(WATER, throatBank, -throatBank);
  }
}

/** The rows in which repair changed something. */
export function repairsOf({ from, to, cells, drawn }: Section<unknown>): Stretch[] {
  const columns = cells.length / (to - from);
  const repairs: Stretch[] = [];
  for (let at = 0; cells !== drawn && at < cells.length; at++) {
    if (cells[at] === drawn[at]) continue;
    const row = from + Math.floor(at / columns);
    const last = repairs.at(-1);
    if (last && last.to >= row) last.to = row + 1;
    else repairs.push({ from: row, to: row + 1 });
  }
  return repairs;
}
