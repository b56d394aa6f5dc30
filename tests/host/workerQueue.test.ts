import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { WorkerQueue } from '../../electron/host/workerQueue';
import { ensureBuilt, tempFolder } from '../e2e/cli';

const workerFile = join(
  tempFolder({
    'worker.mjs': `
      import { parentPort, threadId } from 'node:worker_threads';
      parentPort.on('message', ({ name, input }) => {
        if (name === 'crash') throw new Error('Boom.');
        if (name === 'exit' || (name === 'exitOnce' && input === threadId)) process.exit();
        while (name === 'hang');
        parentPort.postMessage(name === 'refuse' ? { ok: false, message: 'No.' } : { ok: true, value: threadId });
      });`,
  }),
  'worker.mjs',
);

let queue;
const run = (name, input?) => queue.run({ name, input });
afterEach(() => queue.close());

test('jobs share the workers, and a lone caller keeps to one', async () => {
  queue = new WorkerQueue({ size: 2, workerFile });
  const threads = await Promise.all(Array.from({ length: 6 }, () => run('thread')));
  expect(new Set(threads).size).toBe(2);
  expect(await run('thread')).toBe(await run('thread'));
});

test("a job's refusal leaves its worker running", async () => {
  queue = new WorkerQueue({ size: 1, workerFile });
  const thread = await run('thread');
  await expect(run('refuse')).rejects.toThrow('No.');
  expect(await run('thread')).toBe(thread);
});

test('a job that is lost with its worker is run again on a new one', async () => {
  queue = new WorkerQueue({ size: 1, workerFile });
  const thread = await run('thread');
  expect(await run('exitOnce', thread)).toBeGreaterThan(thread);
});

test.each([
  ['crash', 'Boom.'],
  ['exit', 'Its thread ended.'],
])('a job that always ends in a %s fails, and the one queued behind it runs', async (name, cause) => {
  queue = new WorkerQueue({ size: 1, workerFile });
  const [bad, good] = await Promise.allSettled([run(name), run('thread')]);
  expect(bad.reason.message).toContain(cause);
  expect(good.status).toBe('fulfilled');
});

test('a hung worker is replaced', async () => {
  const options = { size: 1, workerFile, patience: undefined };
  queue = new WorkerQueue(options);
  const thread = await run('thread');
  options.patience = 50;
  await expect(run('hang')).rejects.toThrow('no answer in 0.05 seconds');
  options.patience = undefined;
  expect(await run('thread')).toBeGreaterThan(thread);
});

test('a cancelled job gives up its worker, and one cancelled while it waits never takes one', async () => {
  queue = new WorkerQueue({ size: 1, workerFile });
  const thread = await run('thread');
  const cancel = new AbortController();
  const hanging = [1, 2].map(() =>
    queue.run({ name: 'hang' }, cancel.signal).catch(({ message }) => message),
  );
  await new Promise(setImmediate);
  cancel.abort();
  expect(await Promise.all(hanging)).toEqual(Array(2).fill('The job was cancelled.'));
  expect(await run('thread')).toBe(thread + 1);
});

test('the real worker refuses a name that is no job', async () => {
  ensureBuilt('node');
  queue = new WorkerQueue({ size: 1, lowPriority: true });
  await expect(run('constructor')).rejects.toThrow('There is no job called "constructor".');
});
