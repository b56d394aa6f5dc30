import { flyBatch, recordRun } from '../balance/fly';
import { stintsOf, type Stint } from '../balance/people';
import { measureSeeds } from '../balance/variety';
import type { Recording } from '../game/recording';
import type { Preset } from '../preset/preset';

export const balanceJobs = {
  flyPlayers: flyBatch,
  recordPlayer: recordRun,
  measureSeeds,
  readStints: ({ preset, recording }: { preset: Preset; recording: Recording }): Stint[] =>
    stintsOf(preset, recording),
};
