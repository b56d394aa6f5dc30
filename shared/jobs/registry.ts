// Everything that a worker can be asked to do. A job is a function from plain data to plain data.
import { balanceJobs } from './balance';
import { caveJobs } from './cave';
import { checkJobs } from './check';
import { exportJobs } from './export';
import { playJobs } from './play';
import { previewJobs } from './preview';
import { riverJobs } from './river';

export const jobs = {
  ...caveJobs,
  ...riverJobs,
  ...previewJobs,
  ...checkJobs,
  ...playJobs,
  ...balanceJobs,
  ...exportJobs,
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
