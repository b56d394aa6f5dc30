import { flyBatch, recordRun } from '../balance/fly';
import { stintsOf, type Stint } from '../balance/people';
import { caveKnobs } from '../balance/tune/caveKnobs';
import type { Knob } from '../balance/tune/knobs';
import { settingKnobs } from '../balance/tune/settingKnobs';
import { measureSeeds } from '../balance/variety';
import type { Recording } from '../game/recording';
import type { Preset } from '../preset/preset';

export const balanceJobs = {
  flyPlayers: flyBatch,
  recordPlayer: recordRun,
  measureSeeds,
  findKnobs: ({ preset }: { preset: Preset }): Knob[] => [
    ...(preset.kind === 'cave' ? caveKnobs(preset) : []),
    ...settingKnobs(preset),
  ],
  readStints: ({ preset, recordings }: { preset: Preset; recordings: Recording[] }): Stint[][] =>
    recordings.map((recording) => stintsOf(preset, recording)),
};
