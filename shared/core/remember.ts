/** Keeps the answers for up to `most` keys, forgetting the oldest first. Only for work that is pure. */
export function remembering<Input, Output>(
  work: (input: Input) => Output,
  most: number,
  keyOf: (input: Input) => unknown = (input) => input,
): (input: Input) => Output {
  const answers = new Map<unknown, Output>();
  return (input) => {
    const key = keyOf(input);
    if (!answers.has(key)) {
      answers.set(key, work(input));
      if (answers.size > most) answers.delete(answers.keys().next().value);
    }
    return answers.get(key)!;
  };
}
