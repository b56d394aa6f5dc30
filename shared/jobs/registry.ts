// Everything that a worker can be asked to do. A job is a function from plain data to plain data.
import type { InputOf, OutputOf } from '../core/batches';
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

export type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = InputOf<Jobs[Name]>;
export type JobOutput<Name extends JobName> = OutputOf<Jobs[Name]>;
