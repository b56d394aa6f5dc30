import { availableParallelism } from 'node:os';
import type { Pool } from '#shared/core/batches';
import type { Jobs } from '#shared/jobs/registry';
import { WorkerQueue } from '../electron/host/workerQueue';

/** Lends `work` a worker for each core. They start only when given a job, which may take any time. */
export async function withPool<Value>(work: (pool: Pool<Jobs>) => Promise<Value>): Promise<Value> {
  const size = availableParallelism();
  const queue = new WorkerQueue({ size });
  try {
    return await work({ size, run: (name, input) => queue.run({ name, input }) as Promise<never> });
  } finally {
    await queue.close();
  }
}
