import { availableParallelism } from 'node:os';
import type { Lane } from '#shared/jobs/registry';
import { WorkerLane } from './lane';

/** What all the windows of one process share. */
export class Host {
  readonly poolSize = availableParallelism();
  readonly lanes: Record<Lane, WorkerLane> = {
    preview: new WorkerLane({ size: 1, patience: 10_000 }),
    proof: new WorkerLane({ size: 1, patience: 30_000 }),
    background: new WorkerLane({ size: this.poolSize, patience: 120_000, lowPriority: true }),
  };

  async close(): Promise<void> {
    await Promise.all(Object.values(this.lanes).map((lane) => lane.close()));
  }
}
