import type { Fault } from '../preset/problems';
import type { RiverPreset } from './schema';

export function checkRiver(_preset: RiverPreset): Fault[] {
  return [];
}
