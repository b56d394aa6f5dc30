// The designer's own runs of the open document, which Play records and Balance counts.
import type { Recording } from '#shared/game/recording';
import type { Preset } from '#shared/terrains/preset';
import { documentStore } from './document';

export interface OwnRun {
  /** Counts from 1. */
  number: number;
  recording: Recording;
  /** As it was when flown, so that the run still replays after an edit. */
  preset: Preset;
}

/** Oldest first. A run is of the preset as it is now if `recording.rules === rulesOf(preset)`. */
export const useRuns = documentStore<{ runs: OwnRun[] }>({ fresh: () => ({ runs: [] }) });
