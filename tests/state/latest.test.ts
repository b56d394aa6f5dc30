import { expect, test } from 'vitest';
import { latestOnly } from '../../renderer/state/latest';

/** Each run lasts until the test calls its `finish`. */
function watched() {
  const runs = [];
  const latest = latestOnly(
    (request, unwanted) => new Promise((resolve) => runs.push({ request, unwanted, resolve })),
  );
  const finish = async () => {
    runs.at(-1).resolve();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { ...latest, runs, finish, requests: () => runs.map(({ request }) => request) };
}

test('a drag runs its first and last requests only, one at a time', async () => {
  const { ask, finish, requests } = watched();
  for (let position = 1; position <= 100; position++) ask(position);
  expect(requests()).toEqual([1]);
  await finish();
  await finish();
  expect(requests()).toEqual([1, 100]);
  ask(101);
  expect(requests()).toEqual([1, 100, 101]);
});

test('a run is told when a newer request has come', async () => {
  const { ask, finish, runs } = watched();
  ask('old');
  expect(runs[0].unwanted.aborted).toBe(false);
  ask('new');
  await finish();
  expect(runs.map(({ unwanted }) => unwanted.aborted)).toEqual([true, false]);
});

test('cancelling tells the run and withdraws what waits', async () => {
  const { ask, cancel, finish, runs, requests } = watched();
  ask(1);
  cancel();
  expect(runs[0].unwanted.aborted).toBe(true);
  ask(2);
  cancel();
  await finish();
  expect(requests()).toEqual([1]);
});
