import * as z from 'zod';
import { clamp } from '../../kernel/numbers';
import { object } from '../../preset/fields';
import type { Fault } from '../../preset/problems';
import { levelFields, list, slices, start, whole, type LevelTerrain } from '../common/level';
import { proveCaveLevel } from './proof/level';
import { caveCraft, cavePreset } from './schema';

export const caveLevel = object({
  ...levelFields,
  kind: z.literal('cave-terrain'),
  height: cavePreset.shape.height,
  start,
  craft: caveCraft.prefault({}),
  roof: slices(z.number(), 'column'),
  floor: slices(z.number(), 'column'),
  rocks: list(
    object({ x: whole('x'), y: whole('y'), width: whole('Width', 0), height: whole('Height', 0) }),
  ).default([]),
});

export function caveOfLevel(level: z.output<typeof caveLevel>): LevelTerrain {
  const { roof, floor, height, craft } = level;
  return {
    kind: 'cave',
    length: roof.length,
    pixelsInSlice: 1,
    faults: () => columnFaults(roof, floor),
    prove({ length, ...options }) {
      const [top, bottom] = [roof[0], floor[0]].map((row) => clamp(Math.floor(row), 0, height));
      const middle = (top + bottom - craft.height) >> 1;
      return proveCaveLevel({ ...level, start: level.start ?? middle, roof: roof.slice(0, length) }, options);
    },
  };
}

function columnFaults(roof: number[], floor: number[]): Fault[] {
  if (roof.length !== floor.length) {
    const message = `"roof" has ${roof.length} columns and "floor" has ${floor.length}. They must be equally long.`;
    return [{ path: ['floor'], at: 'key', message }];
  }
  return [];
}
