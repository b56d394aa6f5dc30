import type { Table } from '../proof/track';

/** The measurements that every section of a river shares, whatever its biome. */
export interface Frame {
  columns: number;
  /** In each section. */
  rows: number;
  /** A cell's size in pixels. */
  cell: number;
  /** The least width of a run of water, in cells. */
  lane: number;
  /** The straight rows at each end of a section. */
  throatRows: number;
  /** The cells of land on each side of the throat. */
  throatBank: number;
  /** The craft's left edge when it is mid-channel in a throat, its size, and the room it keeps each side. In pixels. */
  start: number;
  craftWidth: number;
  craftHeight: number;
  margin: number;
  /** The steps in a pixel, which flight is counted in. */
  pixel: number;
  /** How the craft steers. */
  table: Table;
  /** In steps of a pixel a tick, fastest first. */
  speeds: number[];
}

/** How many rows lie between a row and the nearer throat: 0 or less inside one. */
export function rowsFromThroat(frame: Frame, row: number): number {
  return Math.min(row + 1, frame.rows - row) - frame.throatRows;
}
