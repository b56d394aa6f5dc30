import { clamp, hundredths } from '../../core/numbers';
import type { RiverPreset } from './schema';

/** The part of a preset that shapes every section, whatever its biome. */
export type RiverRules = Pick<
  RiverPreset,
  'columns' | 'cell' | 'lane' | 'section' | 'throat' | 'speeds' | 'craft' | 'guarantee'
>;

/** A river's rules, with the measurements that follow from them. */
export interface Frame extends Omit<RiverRules, 'section' | 'throat'> {
  /** In each section. */
  rows: number;
  /** The straight rows at each end of a section. */
  throatRows: number;
  /** The cells of land on each side of the throat. */
  throatBank: number;
  /** The craft's left edge when it is mid-channel in a throat, in pixels. */
  start: number;
}

const THROAT_LENGTH = 32;

export function frameOf({
  columns,
  cell,
  lane,
  section,
  throat,
  speeds,
  craft,
  guarantee,
}: RiverRules): Frame {
  const rows = Math.ceil(section / cell);
  return {
    columns,
    cell,
    lane,
    speeds,
    craft,
    guarantee,
    rows,
    throatRows: clamp(rows >> 3, 1, Math.ceil(THROAT_LENGTH / cell)),
    throatBank: Math.max(1, (columns - Math.max(throat, lane)) >> 1),
    start: (columns * cell - craft.width) >> 1,
  };
}

/** How many rows lie between a row and the nearer throat: 0 or less inside one. */
export function rowsFromThroat({ rows, throatRows }: Frame, row: number): number {
  return Math.min(row + 1, rows - row) - throatRows;
}

/** The cells of straight water that hold the craft and its margin, wherever its last turn left it. */
export function cellsToFly({ cell, craft, guarantee }: Frame): number {
  return Math.ceil(
    ((craft.width + 2 * guarantee.margin) * 100 + hundredths(craft.steer) * guarantee.hold) / (100 * cell),
  );
}
