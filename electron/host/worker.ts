// A worker thread's entry: it runs one job at a time and answers each with a Result.
import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { attempt } from '#shared/core/failure';
import { jobs } from '#shared/jobs/registry';
import type { JobRequest } from './lane';

// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole host.
if (workerData.lowPriority && process.platform === 'linux') {
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
}

const jobsByName = new Map(Object.entries<(input: never) => unknown>(jobs));

function run({ name, input }: JobRequest): unknown {
  const job = jobsByName.get(name);
  if (!job) throw new Error(`There is no job called "${name}".`);
  return job(input as never);
}

parentPort!.on('message', async (request: JobRequest) => {
  parentPort!.postMessage(await attempt(() => run(request)));
});
