// Keeps each of the designer's runs, and the high scores of every preset.
import { MOST_RECORDINGS, type Recording } from '#shared/game/recording';
import type { Preset } from '#shared/terrains/preset';
import { bestOf, withScore, type HighScores } from '../game/scores';
import { mergeStored } from '../host/stored';
import { useRuns } from '../state/runs';

export const HIGH_SCORES = 'play.highScores';

export function keepRun(recording: Recording, preset: Preset, isAgain: boolean): void {
  useRuns.setState(({ runs }) => {
    const earlier = isAgain ? runs.slice(0, -1) : runs.slice(1 - MOST_RECORDINGS);
    return { runs: [...earlier, { number: (earlier.at(-1)?.number ?? 0) + 1, recording, preset }] };
  });
  void mergeStored<HighScores>(HIGH_SCORES, {}, (theirs, ours) => withScore(bestOf(theirs, ours), recording));
}
