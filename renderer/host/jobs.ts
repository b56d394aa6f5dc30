import type { Pool } from '#shared/jobs/batches';
import type { JobInput, JobName, JobOutput } from '#shared/jobs/registry';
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

export const backgroundPool: Pool = {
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
