import type { Fault } from '../preset/problems';
import type { CavePreset } from './schema';

export function checkCave(_preset: CavePreset): Fault[] {
  return [];
}
