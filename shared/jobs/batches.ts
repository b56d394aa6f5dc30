import type { JobInput, JobName, JobOutput } from './registry';

/** The background workers, as the window and the command line both see them. */
export interface Pool {
  size: number;
  run<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>>;
}

export interface Cancellation {
  readonly aborted: boolean;
}

/**
 * Keeps every worker busy with short batches. Progress is the batches done, and cancelling is handing out
 * no more, so neither needs a message of its own.
 */
export async function runBatches<Name extends JobName>(
  pool: Pool,
  name: Name,
  batches: Iterable<JobInput<Name>>,
  onBatch: (output: JobOutput<Name>, input: JobInput<Name>) => void,
  signal?: Cancellation,
): Promise<void> {
  const queue = batches[Symbol.iterator]();
  let failed = false;
  const stopped = (): boolean => failed || signal?.aborted === true;

  async function work(): Promise<void> {
    for (let next = queue.next(); !next.done && !stopped(); next = queue.next()) {
      const output = await pool.run(name, next.value).catch((error: unknown) => {
        failed = true;
        throw error;
      });
      if (!stopped()) onBatch(output, next.value);
    }
  }
  await Promise.all(Array.from({ length: pool.size }, work));
}
