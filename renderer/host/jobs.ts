import { useEffect, useState } from 'react';
import { attempt, type Result } from '#shared/core/failure';
import type { Pool } from '#shared/jobs/batches';
import type { JobInput, JobName, JobOutput } from '#shared/jobs/registry';
import type { QueueName } from '#shared/protocol';
import { callHost, greeting } from './connection';

/** A job outlives a replaced worker and a dropped connection: it is run again, and the promise waits. */
export function runJob<Name extends JobName>(
  queue: QueueName,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  return callHost('runJob', { queue, name, input }) as Promise<JobOutput<Name>>;
}

export const backgroundPool: Pool = {
  size: greeting.poolSize,
  run: (name, input) => runJob('background', name, input),
};

/**
 * Returns a function to ask with. One job is in flight at a time, and of the inputs given meanwhile only
 * the last is run, so a drag never queues work. `undefined` withdraws an input that has not started.
 */
export function latestJob<Name extends JobName>(
  queue: QueueName,
  name: Name,
  onResult: (result: Result<JobOutput<Name>>, input: JobInput<Name>) => void,
): (input: JobInput<Name> | undefined) => void {
  let next: JobInput<Name> | undefined;
  let running = false;

  async function runNext(): Promise<void> {
    const input = next;
    next = undefined;
    running = input !== undefined;
    if (input === undefined) return;
    const result = await attempt(() => runJob(queue, name, input));
    // The worker starts on the next input while this result is being drawn.
    void runNext();
    onResult(result, input);
  }

  return (input) => {
    next = input;
    if (!running) void runNext();
  };
}

export interface LatestJob<Name extends JobName> {
  /** The last good output, kept through later errors, and the input that gave it. */
  output?: JobOutput<Name>;
  input?: JobInput<Name>;
  /** Why the last job failed, if it did. */
  error?: string;
  /** The current input has not been answered yet. */
  pending: boolean;
}

/** Runs a job whenever `input` is another object, so memoise it. `queue` and `name` must not change. */
export function useLatestJob<Name extends JobName>(
  queue: QueueName,
  name: Name,
  input: JobInput<Name> | undefined,
): LatestJob<Name> {
  const [{ answered, ...last }, setLast] = useState<
    Omit<LatestJob<Name>, 'pending'> & { answered?: unknown }
  >({});
  const [ask] = useState(() =>
    latestJob(queue, name, (result, asked) =>
      setLast((before) =>
        result.ok
          ? { output: result.value, input: asked, answered: asked }
          : { ...before, error: result.message, answered: asked },
      ),
    ),
  );
  useEffect(() => {
    ask(input);
    return () => ask(undefined);
  }, [ask, input]);
  return { ...last, pending: input !== undefined && input !== answered };
}
