import { hundredths } from '../../core/numbers';
import { clamp } from '../../kernel/numbers';
import { createTable } from '../../kernel/proof/table';
import type { Frame } from '../../kernel/river/frame';
import { controlOf } from '../../proof/controls';
import type { RiverPreset } from './schema';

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
}: RiverPreset): Frame {
  const rows = Math.ceil(section / cell);
  return {
    columns,
    rows,
    cell,
    lane,
    throatRows: clamp(rows >> 3, 1, Math.ceil(THROAT_LENGTH / cell)),
    throatBank: Math.max(1, (columns - Math.max(throat, lane)) >> 1),
    start: (columns * cell - craft.width) >> 1,
    craftWidth: craft.width,
    craftHeight: craft.height,
    margin: guarantee.margin,
    table: createTable(controlOf('steer', craft, 100), undefined, guarantee.hold, 0, 0),
    speeds: speeds.map(hundredths).reverse(),
  };
}

/** Whether the lane, and the craft with its margin, fit between the outermost columns. If not, no repair can help. */
export function roomIn({ columns, cell, lane, craftWidth, margin }: Frame): {
  lane: boolean;
  craft: boolean;
} {
  return { lane: lane <= columns - 2, craft: craftWidth + 2 * margin <= (columns - 2) * cell };
}
