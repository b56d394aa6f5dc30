import { availableParallelism } from 'node:os';
import type { Pool } from '#shared/jobs/batches';
import { WorkerLane } from '../electron/host/lane';

/** Lends `work` a worker for each core. They start only when given a job, which may take any time. */
export async function withPool<Value>(work: (pool: Pool) => Promise<Value>): Promise<Value> {
  const size = availableParallelism();
  const lane = new WorkerLane({ size });
  try {
    return await work({ size, run: (name, input) => lane.run({ name, input }) as Promise<never> });
  } finally {
    await lane.close();
  }
}
