// Keeps each of the designer's runs, and the high scores of every preset.
import { MOST_RUNS, type Recording } from '#shared/game/recording';
import type { Preset } from '#shared/preset/preset';
import { withScore, type HighScores } from '../game/scores';
import { readStored, writeStored } from '../host/stored';
import { useRuns } from '../state/runs';

export const HIGH_SCORES = 'play.highScores';

export function keepRun(recording: Recording, preset: Preset, isAgain: boolean): void {
  useRuns.setState(({ runs }) => {
    const earlier = isAgain ? runs.slice(0, -1) : runs.slice(1 - MOST_RUNS);
    return { runs: [...earlier, { number: (earlier.at(-1)?.number ?? 0) + 1, recording, preset }] };
  });
  const scores = readStored<HighScores>(HIGH_SCORES, {});
  const updated = withScore(scores, recording);
  if (updated !== scores) writeStored(HIGH_SCORES, updated);
}
