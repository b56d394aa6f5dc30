// Runs only the latest request, so that a drag never queues work and an old answer never lands on a new one.
import { useEffect, useState } from 'react';
import { attempt } from '#shared/core/failure';
import { useDocument } from './document';

export interface Latest<Request> {
  ask(request: Request): void;
  /** Withdraws the request that waits, and tells the one that runs. */
  cancel(): void;
}

/**
 * One request runs at a time, and of those made meanwhile only the last follows it. `unwanted` aborts once
 * there is a newer request or none, so that long work can stop early.
 */
export function latestOnly<Request = void>(
  run: (request: Request, unwanted: AbortSignal) => Promise<void>,
): Latest<Request> {
  let waiting: { request: Request } | undefined;
  let running: AbortController | undefined;

  function runNext(): void {
    const next = waiting;
    waiting = undefined;
    running = next && new AbortController();
    if (next) void run(next.request, running!.signal).finally(runNext);
  }

  return {
    ask(request) {
      waiting = { request };
      if (running) running.abort();
      else runNext();
    },
    cancel() {
      waiting = undefined;
      running?.abort();
    },
  };
}

export interface Answer<Input, Output> {
  /** The open document's last good output, kept through later errors, and the input that gave it. */
  output?: Output;
  input?: Input;
  /** Why the last work failed, if it did. */
  error?: string;
  /** The current input has not been answered yet. */
  pending: boolean;
}

interface Asked<Input> {
  input: Input;
  /** Which document it is about. */
  opened: number;
}

/**
 * Does `work` whenever `input` is another object, so memoise it. Work with nothing more to show gives `undefined`.
 * An answer about an earlier document is never given. `work` must not change.
 */
export function useLatest<Input, Output>(
  input: Input | undefined,
  work: (input: Input, unwanted: AbortSignal, show: (soFar: Output) => void) => Promise<Output | undefined>,
): Answer<Input, Output> {
  const opened = useDocument((state) => state.opened);
  const [last, setLast] = useState<Omit<Answer<Input, Output>, 'pending'> & { asked?: Asked<Input> }>({});
  const [latest] = useState(() =>
    latestOnly(async (asked: Asked<Input>, unwanted) => {
      const show = (output: Output): void => setLast({ asked, input: asked.input, output });
      const result = await attempt(() => work(asked.input, unwanted, show));
      if (!result.ok) {
        setLast((before) => ({
          ...(before.asked?.opened === asked.opened && before),
          asked,
          error: result.message,
        }));
      } else if (result.value !== undefined) show(result.value);
    }),
  );
  useEffect(() => {
    if (input !== undefined) latest.ask({ input, opened });
    return latest.cancel;
  }, [latest, input, opened]);
  const { asked, ...answer } = last.asked?.opened === opened ? last : ({} as typeof last);
  return { ...answer, pending: input !== undefined && input !== asked?.input };
}
