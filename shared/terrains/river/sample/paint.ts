// The sample painter's edits. Each gives a new, rectangular sample of `#` and `~`.
import { LARGEST_SAMPLE } from './sample';

export interface Square {
  column: number;
  row: number;
}

export type Paint = '#' | '~';

/** New cells repeat the nearest old one, so that banks run on. */
export function resizeSample(sample: readonly string[], columns: number, rows: number): string[] {
  return Array.from({ length: rows }, (_, row) => {
    const text = sample[Math.min(row, sample.length - 1)].replace(/[^~]/g, '#');
    return text.slice(0, columns).padEnd(columns, text.at(-1) ?? '#');
  });
}

/** A sample as it was typed may be ragged, or hold other characters, which count as land. */
export function tidySample(sample: readonly string[]): string[] {
  const columns = Math.max(1, ...sample.map((row) => row.length));
  return resizeSample(sample, Math.min(columns, LARGEST_SAMPLE), sample.length);
}

/** Paints every square on the way between two, as a pointer can cross several between events. */
export function paintLine(
  sample: readonly string[],
  from: Square,
  to: Square,
  paint: Paint,
  mirror = false,
): string[] {
  const rows = sample.map((row) => row.split(''));
  const steps = Math.max(1, Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  for (let step = 0; step <= steps; step++) {
    const row = rows[Math.round(from.row + ((to.row - from.row) * step) / steps)];
    const column = Math.round(from.column + ((to.column - from.column) * step) / steps);
    row[column] = paint;
    if (mirror) row[row.length - 1 - column] = paint;
  }
  return rows.map((row) => row.join(''));
}
