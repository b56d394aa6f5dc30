// The designer's own runs of the open document, and the high scores of every preset.
import { create } from 'zustand';
import { MOST_RUNS, type Recording } from '#shared/game/recording';
import type { Preset } from '#shared/preset/preset';
import { withScore, type HighScores } from '../game/scores';
import { readStored, writeStored } from '../host/stored';

export interface OwnRun {
  /** Counts from 1. */
  number: number;
  recording: Recording;
  /** As it was when flown, so that the run still replays after an edit. */
  preset: Preset;
}

export const HIGH_SCORES = 'play.highScores';

/** Oldest first. A run is of the preset as it is now if `recording.rules === rulesOf(preset)`. */
export const useRuns = create<{ runs: OwnRun[] }>(() => ({ runs: [] }));

export function keepRun(recording: Recording, preset: Preset, isAgain: boolean): void {
  useRuns.setState(({ runs }) => {
    const earlier = isAgain ? runs.slice(0, -1) : runs.slice(1 - MOST_RUNS);
    return { runs: [...earlier, { number: (earlier.at(-1)?.number ?? 0) + 1, recording, preset }] };
  });
  const scores = readStored<HighScores>(HIGH_SCORES, {});
  const updated = withScore(scores, recording);
  if (updated !== scores) writeStored(HIGH_SCORES, updated);
}
