// What a document's text says.
import { readPreset, type Preset } from '#shared/terrains/preset';
import type { Problem } from '#shared/preset/problems';
import { upgrade } from '#shared/preset/upgrade';
import { RIVER_STARTER } from '#shared/terrains/river/starter';
import { shareUnchanged } from './share';

export interface Reading {
  text: string;
  /** This document's last preset with no errors: what the preview and the games use. */
  preset: Preset;
  /** This document's last preset with the right shape, faults and all: what controls show. */
  draft: Preset;
  problems: Problem[];
  /** Whether `preset` is what the text says now. */
  valid: boolean;
  /** Whether `draft` is what the text says now, so that controls can edit it. */
  editable: boolean;
  /** False until this document has been free of errors. Till then `preset` is a stand-in, never to be shown. */
  hasPreset: boolean;
  /** Whether the text came in an older format, which the next save has to say. */
  upgraded: boolean;
}

const STAND_IN: Preset = { ...readPreset(RIVER_STARTER).value!, name: undefined };

export const NOTHING_READ: Reading = {
  text: '',
  preset: STAND_IN,
  draft: STAND_IN,
  problems: [],
  valid: false,
  editable: false,
  hasPreset: false,
  upgraded: false,
};

export function read(given: string, before: Reading): Reading {
  const text = upgrade(given);
  const { value, draft: fresh, problems } = readPreset(text);
  const draft = fresh ? shareUnchanged(before.draft, fresh) : before.draft;
  return {
    text,
    draft,
    preset: value ? draft : before.preset,
    problems: shareUnchanged(before.problems, problems),
    valid: value !== undefined,
    editable: fresh !== undefined,
    hasPreset: value !== undefined || before.hasPreset,
    upgraded: text !== given || before.upgraded,
  };
}
