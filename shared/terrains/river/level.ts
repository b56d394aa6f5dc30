import * as z from 'zod';
import { rate } from '../../preset/common';
import { object } from '../../preset/fields';
import type { Fault } from '../../preset/problems';
import { levelFields, slices, solidsOf, start, unread, type LevelTerrain } from '../common/level';
import { steadySpeed } from '../common/speeds';
import { describeExcess } from './flight';
import { proveRiverLevel } from './proof/whole';
import { riverCraft, riverPreset } from './schema';

export const riverLevel = object({
  ...levelFields,
  kind: z.literal('river-terrain'),
  cell: riverPreset.shape.cell,
  start,
  rate: rate.default(60),
  craft: riverCraft.prefault({}),
  rows: slices(z.string(), 'row'),
  lane: unread,
  bridges: unread,
});

type RiverLevel = z.output<typeof riverLevel>;

export function riverOfLevel(level: RiverLevel): LevelTerrain {
  const { rows, cell, craft } = level;
  return {
    kind: 'river',
    length: rows.length,
    pixelsInSlice: cell,
    faults: () => [...rowFaults(rows), ...widthFaults(level)],
    prove: ({ speed, tolerance, length, route }) =>
      proveRiverLevel(
        {
          rows: rows.slice(0, length),
          cell,
          rate: level.rate,
          craft,
          solids: solidsOf(level),
          start: level.start ?? midChannel(rows[0], cell, craft.width),
        },
        { ...tolerance, speed: steadySpeed(speed), route },
      ),
  };
}

function rowFaults(rows: string[]): Fault[] {
  const columns = rows[0].length;
  const index = rows.findIndex((row) => row.length !== columns || !/^[#~]+$/.test(row));
  if (index < 0) return [];
  const message = /^[#~]+$/.test(rows[index])
    ? `Row ${index} has ${rows[index].length} cells and row 0 has ${columns}. Rows must be equally long.`
    : `Row ${index} must be made of # (land) and ~ (water).`;
  return [{ path: ['rows', index], message }];
}

function widthFaults(level: RiverLevel): Fault[] {
  const message = describeExcess(level, level.rows[0].length, level.cell);
  return message ? [{ path: ['rows', 0], message }] : [];
}

/** Where a craft's left edge is when it is in the middle of a row's widest water. */
function midChannel(row: string, cell: number, width: number): number {
  const [widest] = [...row.matchAll(/~+/g)].sort((a, b) => b[0].length - a[0].length);
  return widest ? Math.floor(((2 * widest.index + widest[0].length) * cell - width) / 2) : 0;
}
