import * as z from 'zod';
import { checkCave } from '../terrains/cave/check';
import { cavePreset, type CavePreset } from '../terrains/cave/schema';
import { checkRiver } from '../terrains/river/check';
import { riverPreset, type RiverPreset } from '../terrains/river/schema';
import { readDocument } from './document';
import { holeFaults } from './holes';
import type { Fault, Reading } from './problems';

/** A preset with every default filled in. It is plain data, so it can be sent to a worker. */
export type Preset = CavePreset | RiverPreset;

export const presetSchema = z.discriminatedUnion('kind', [cavePreset, riverPreset], {
  error: (issue) =>
    issue.code === 'invalid_union' ? 'A preset\'s "kind" must be "cave" or "river".' : undefined,
});

export function readPreset(text: string): Reading<Preset> {
  return readDocument(text, presetSchema, checkPreset);
}

/** The craft's length along its course also limits the speed, or it could jump through a thin wall. */
export function topSpeed({ kind, craft }: Pick<Preset, 'kind' | 'craft'>): number {
  return Math.min(8, kind === 'cave' ? craft.width : craft.height);
}

function checkPreset(preset: Preset): Fault[] {
  const tooFast = preset.speeds.findIndex((speed) => speed > topSpeed(preset));
  if (tooFast >= 0) {
    const message = `Speed ${preset.speeds[tooFast]} is more than the craft's length of ${topSpeed(preset)}.`;
    return [{ path: ['speeds', tooFast], message }];
  }
  return [...holeFaults(preset), ...(preset.kind === 'cave' ? checkCave(preset) : checkRiver(preset))];
}
