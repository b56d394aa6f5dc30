import * as z from 'zod';
import { checkCave } from './cave/check';
import { cavePreset, type CavePreset } from './cave/schema';
import { topSpeed } from './common/speeds';
import { checkRiver } from './river/check';
import { riverPreset, type RiverPreset } from './river/schema';
import { readDocument } from '../preset/document';
import { holeFaults } from './common/holes';
import type { Fault, Reading } from '../preset/problems';

/** A preset with every default filled in. It is plain data, so it can be sent to a worker. */
export type Preset = CavePreset | RiverPreset;

export const presetSchema = z.discriminatedUnion('kind', [cavePreset, riverPreset], {
  error: (issue) =>
    issue.code === 'invalid_union' ? 'A preset\'s "kind" must be "cave" or "river".' : undefined,
});

export function readPreset(text: string): Reading<Preset> {
  return readDocument(text, presetSchema, checkPreset);
}

function checkPreset(preset: Preset): Fault[] {
  const tooFast = preset.speeds.findIndex((speed) => speed > topSpeed(preset));
  if (tooFast >= 0) {
    const message = `Speed ${preset.speeds[tooFast]} is more than the craft's length of ${topSpeed(preset)}.`;
    return [{ path: ['speeds', tooFast], message }];
  }
  return [...holeFaults(preset), ...(preset.kind === 'cave' ? checkCave(preset) : checkRiver(preset))];
}
