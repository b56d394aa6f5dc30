import { expect, test, vi } from 'vitest';
import { latestJob } from '../../renderer/host/jobs';

const calls = vi.hoisted(() => []);
vi.mock('../../renderer/host/connection', () => ({
  greeting: { poolSize: 1 },
  callHost: (_, { input }) => new Promise((resolve, reject) => calls.push({ input, resolve, reject })),
}));

test('a drag runs its first and last inputs only, even when the first fails', async () => {
  const results = [];
  const ask = latestJob('preview', 'riverStretch', (result, input) => results.push([input, result]));
  for (let position = 1; position <= 100; position++) ask(position);
  expect(calls).toHaveLength(1);

  calls[0].reject(new Error('No.'));
  await expect.poll(() => calls.length).toBe(2);
  calls[1].resolve('terrain');
  await expect
    .poll(() => results)
    .toEqual([
      [1, { ok: false, message: 'No.' }],
      [100, { ok: true, value: 'terrain' }],
    ]);
  expect(calls).toHaveLength(2);
});
