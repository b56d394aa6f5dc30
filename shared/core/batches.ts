export type InputOf<Job> = Job extends (input: infer Input, ...rest: never[]) => unknown ? Input : never;
export type OutputOf<Job> = Job extends (...args: never[]) => infer Output ? Awaited<Output> : never;

/** The background workers, as the window and the command line both see them. `Jobs` has those that are needed. */
export interface Pool<Jobs> {
  size: number;
  run<Name extends keyof Jobs>(name: Name, input: InputOf<Jobs[Name]>): Promise<OutputOf<Jobs[Name]>>;
}

export interface Cancellation {
  readonly aborted: boolean;
}

/**
 * Keeps every worker busy with short batches. Progress is the batches done, and cancelling is handing out
 * no more, so neither needs a message of its own.
 */
export async function runBatches<Jobs, Name extends keyof Jobs>(
  pool: Pool<Jobs>,
  name: Name,
  batches: Iterable<InputOf<Jobs[Name]>>,
  onBatch: (output: OutputOf<Jobs[Name]>, input: InputOf<Jobs[Name]>) => void,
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
