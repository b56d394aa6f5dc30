import { parse } from 'jsonc-parser';
import { setValue, valueAt } from '../../../preset/edit';
import { fastestOf } from '../../common/speeds';
import type { CavePreset } from '../schema';

export type Wall = 'roof' | 'floor';

/**
 * With no climb, the first bump in a sliding surface is a crash. So one that the text has never given starts
 * at half the craft's height, or at what a slope of 45 degrees rises in the fastest tick.
 */
export function setSurface(text: string, cave: CavePreset, wall: Wall, surface: string): string {
  const changed = setValue(text, ['surfaces', wall], surface);
  if (surface !== 'slide' || valueAt(parse(text), ['surfaces', 'climb']) !== undefined) return changed;
  const climb = Math.ceil(Math.max(cave.craft.height / 2, fastestOf(cave)));
  return setValue(changed, ['surfaces', 'climb'], climb);
}
