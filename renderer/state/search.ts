import type { Action } from './actions';

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The actions that hold every word typed, the closest match first. Equals keep their order. */
export function searchActions<Found extends Pick<Action, 'label' | 'group'>>(
  actions: readonly Found[],
  typed: string,
): Found[] {
  const wanted = wordsOf(typed);
  const phrase = wanted.join(' ');
  const hasAll = (text: string): boolean => wanted.every((word) => text.includes(word));
  const matches: ((label: string, group: string) => boolean)[] = [
    (label) => label === phrase,
    (label) => label.startsWith(phrase),
    (label) => wanted.every((word) => ` ${label}`.includes(` ${word}`)),
    (label) => hasAll(label),
    (label, group) => hasAll(`${label} ${group}`),
  ];
  const ranked = matches.flatMap((isMatch) =>
    actions.filter(({ label, group }) => isMatch(wordsOf(label).join(' '), group.toLowerCase())),
  );
  return [...new Set(ranked)];
}
