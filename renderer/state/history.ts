/** The text as it was on the other side of a step. */
export interface Step {
  text: string;
  label: string;
  /** Still to be applied to `text`. It waits until the step is taken, as it may embed a whole image. */
  rewrite?: (text: string) => string;
}

export interface History {
  past: readonly Step[];
  future: readonly Step[];
}

export const EMPTY_HISTORY: History = { past: [], future: [] };

// Steps hold whole texts, so the oldest go once they add up to this many characters.
const MOST_CHARACTERS = 100_000_000;

export function record({ past }: History, step: Step): History {
  let size = step.text.length;
  const tooOld = past.findLastIndex(({ text }) => (size += text.length) > MOST_CHARACTERS);
  return { past: [...past.slice(tooOld + 1), step], future: [] };
}

export function stepBack({ past, future }: History, text: string): { history: History; text: string } {
  const { text: earlier, label, rewrite } = past.at(-1)!;
  return {
    text: rewrite?.(earlier) ?? earlier,
    history: { past: past.slice(0, -1), future: [...future, { text, label }] },
  };
}

export function rewriteAll({ past, future }: History, rewrite: (text: string) => string): History {
  const rewritten = (step: Step): Step => {
    const first = step.rewrite;
    return { ...step, rewrite: first ? (text) => rewrite(first(text)) : rewrite };
  };
  return { past: past.map(rewritten), future: future.map(rewritten) };
}

/** Every text that undo or redo could bring back. */
export function* textsIn({ past, future }: History): Iterable<string> {
  for (const { text, rewrite } of [...past, ...future]) yield rewrite?.(text) ?? text;
}

export function stepForward({ past, future }: History, text: string): { history: History; text: string } {
  const mirrored = stepBack({ past: future, future: past }, text);
  return { text: mirrored.text, history: { past: mirrored.history.future, future: mirrored.history.past } };
}
