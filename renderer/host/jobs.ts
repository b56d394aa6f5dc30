import type { Pool } from '#shared/core/batches';
import type { JobInput, JobName, JobOutput, Jobs } from '#shared/jobs/registry';
import type { QueueName } from '#shared/protocol';
import { useLatest, type Answer } from '../state/latest';
import { callHost, greeting } from './connection';

/** A job outlives a replaced worker and a dropped connection: it is run again, and the promise waits. */
export function runJob<Name extends JobName>(
  queue: QueueName,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  return callHost('runJob', { queue, name, input }) as Promise<JobOutput<Name>>;
}

/** For one long job, which `unwanted` stops at the cost of a worker. It then gives nothing. */
export async function runLongJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  unwanted: AbortSignal,
): Promise<JobOutput<Name> | undefined> {
  const id = crypto.randomUUID();
  unwanted.addEventListener('abort', () => void callHost('cancelJob', id));
  const job = callHost('runJob', { queue: 'background', name, input, id }) as Promise<JobOutput<Name>>;
  return job.catch((error: unknown) => {
    if (!unwanted.aborted) throw error;
    return undefined;
  });
}

export const backgroundPool: Pool<Jobs> = {
  size: greeting.poolSize,
  run: (name, input) => runJob('background', name, input),
};

/** Runs a job whenever `input` is another object, so memoise it. `queue` and `name` must not change. */
export function useLatestJob<Name extends JobName>(
  queue: QueueName,
  name: Name,
  input: JobInput<Name> | undefined,
): Answer<JobInput<Name>, JobOutput<Name>> {
  return useLatest(input, (asked) => runJob(queue, name, asked));
}
