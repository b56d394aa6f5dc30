import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runCli, tempFolder } from '../e2e/cli';
import { BLOCKED_AT, walledCave } from './presets';

const cwd = tempFolder({
  'walled.json': walledCave(true),
  'zero.json': walledCave(true).replace('tunnel(30, 70)', 'tunnel(30 + 0 / 0, 70)'),
  'broken.json': walledCave(true).replace('tunnel(30, 70)', 'tunel(30, 70)'),
  'level.json': JSON.stringify({
    version: 1,
    kind: 'river-terrain',
    start: 12,
    rows: ['#~~#', '#~~#', '#~~#', '####'],
  }),
});
const check = (line: string) => runCli(['check', ...line.split(' ')], { cwd });

describe.concurrent('thalweg check', () => {
  test('proves each seed at each speed, with a route of one input a tick', async () => {
    const { status, stdout } = await check('walled.json --seeds 1..2 --length 600 --route --json');
    const { flyable, results } = JSON.parse(stdout);
    expect([status, flyable]).toEqual([0, true]);
    expect(results.map(({ seed, speed, route }) => [seed, speed, route.length])).toEqual([
      [1, 1, 591],
      [1, 2, 296],
      [2, 1, 591],
      [2, 2, 296],
    ]);
  });

  test('exits with 1 at a blockage, and names the biome, the chunk and the values drawn', async () => {
    const { status, stdout } = await check('walled.json --raw --speed 1');
    expect(status).toBe(1);
    expect(stdout).toContain('seed 7, 8,192 columns, margin 2, hold 6, repair off');
    expect(stdout).toContain(`speed 1: blocked at ${BLOCKED_AT} px, in chunk 3 of biome "shut"`);
    expect(stdout).toContain('wall.drop: randint(95, 95) = 95');
  });

  test('proves a terrain file, into a file', async () => {
    const { status, stdout } = await check('level.json --speed 2 --margin 0 --hold 1 --json -o result.json');
    expect([status, stdout]).toEqual([1, '']);
    expect(JSON.parse(readFileSync(join(cwd, 'result.json'), 'utf8'))).toEqual({
      flyable: false,
      results: [{ speed: 2, flyable: false, blockedAt: 12 }],
    });
  });

  test('proves a built-in river, and sums a sweep up', async () => {
    const { status, stdout } = await check('river --seeds 1..3 --length 200');
    expect(status).toBe(0);
    expect(stdout).toContain('speed 2: flyable in all 3 seeds');
  });

  test('points to a division by zero, and still proves', async () => {
    const { status, stderr } = await check('zero.json --length 100 --speed 1');
    expect(status).toBe(0);
    expect(stderr).toMatch(/^zero\.json:\d+:\d+: warning: .*zero/);
  });

  test.each([
    ['broken.json', /^broken\.json:\d+:\d+: .*tunnel/],
    ['walled.json --seed 1 --seeds 1..2', /cannot be used with/],
    ['walled.json --seeds 0..4294967295', /the limit is 1000000/],
    ['walled.json --length 100000000 --route', /--route is limited/],
    ['level.json --seeds 1..2', /--seeds does not apply/],
  ])('refuses %s', async (line, message) => {
    const { status, stdout, stderr } = await check(line);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
  });
});

test.each(['cave', 'river'])("a generated %s is checked with its preset's margin and hold", async (name) => {
  const text = readFileSync(`presets/${name}.json`, 'utf8').replace(
    '{',
    '{ "guarantee": { "margin": 0, "hold": 3 },',
  );
  const folder = { cwd: tempFolder({ 'tight.json': text }) };
  await runCli('generate tight.json --seed 1 --length 200 -o level.json'.split(' '), folder);
  expect((await runCli(['check', 'level.json'], folder)).stdout).toContain('margin 0, hold 3');
  expect((await runCli(['check', 'level.json', '--hold', '1'], folder)).stdout).toContain('margin 0, hold 1');
});
