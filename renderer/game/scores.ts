import type { Recording } from '#shared/game/recording';

/** The best score for each set of rules and locked speed, most lately beaten last. */
export type HighScores = Record<string, number>;

const MOST_SCORES = 500;

type Contest = Pick<Recording, 'rules' | 'options'>;

export function highScoreOf(scores: HighScores, contest: Contest): number {
  return scores[keyOf(contest)] ?? 0;
}

/** The same table unless the run beat it with no assist. */
export function withScore(scores: HighScores, recording: Recording): HighScores {
  const { assisted, outcome } = recording;
  if (assisted || outcome.score <= highScoreOf(scores, recording)) return scores;
  const key = keyOf(recording);
  const others = Object.entries(scores).filter(([other]) => other !== key);
  return Object.fromEntries([...others.slice(1 - MOST_SCORES), [key, outcome.score]]);
}

/** The better of each score. */
export function bestOf(these: HighScores, those: HighScores): HighScores {
  const better = Object.entries(those).filter(([key, score]) => score > (these[key] ?? 0));
  return Object.fromEntries(Object.entries({ ...these, ...Object.fromEntries(better) }).slice(-MOST_SCORES));
}

/** A game that has a ramp flies it unless a speed is locked, so asking for it is no other contest. */
function keyOf({ rules, options: { speed } }: Contest): string {
  return `${rules} ${typeof speed === 'number' ? speed : 'ladder'}`;
}
