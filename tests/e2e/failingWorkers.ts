import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tempFolder, THALWEG } from './cli';

/** Runs the real `thalweg`. A hung job's time limit is cut short, so that no test waits ten seconds for it. */
const PROGRAM = `
  import { readFileSync, writeFileSync } from 'node:fs';
  import { Worker } from 'node:worker_threads';

  const plan = new URL('plan.json', import.meta.url);
  const [{ postMessage }, startTimer] = [Worker.prototype, setTimeout];
  let runOut;
  globalThis.setTimeout = (act, delay, ...rest) => {
    runOut = () => act(...rest);
    return startTimer(act, delay, ...rest);
  };
  Worker.prototype.postMessage = function (job) {
    const [fault, ...later] = job.name === 'riverStretch' ? JSON.parse(readFileSync(plan, 'utf8')) : [];
    if (!fault) return postMessage.call(this, job);
    writeFileSync(plan, JSON.stringify(later));
    if (fault === 'crash') this.terminate();
    else startTimer(runOut);
  };
  await import(${JSON.stringify(pathToFileURL(THALWEG).href)});
`;

/** A `program` to serve with, in which the next jobs that draw a river go wrong as planned. */
export function failingWorkers() {
  const folder = tempFolder({ 'thalweg.mjs': PROGRAM, 'plan.json': '[]' });
  const file = join(folder, 'plan.json');
  return {
    program: join(folder, 'thalweg.mjs'),
    plan: (faults: ('crash' | 'hang')[]) => writeFileSync(file, JSON.stringify(faults)),
    planned: () => JSON.parse(readFileSync(file, 'utf8')),
  };
}
