import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fitScreen, setRate } from '#shared/compose/rescale';
import { starterFor } from '#shared/compose/starter';
import { setValue } from '#shared/preset/edit';
import { LIBRARY } from '#shared/terrains/cave/compose/library';
import { growExpression, rebaseVariable } from '#shared/terrains/cave/compose/scaling';
import { addChunk, shapeWith } from '#shared/terrains/cave/compose/shapes';
import { CAVE_STARTER } from '#shared/terrains/cave/compose/starter';
import { proveCave } from '#shared/terrains/cave/proof/preset';
import type { CavePreset } from '#shared/terrains/cave/schema';
import { drawStretch } from '#shared/terrains/cave/stretch';
import { readPreset } from '#shared/terrains/preset';

const builtIn = (name) => readFileSync(`presets/${name}.json`, 'utf8');

function read(text) {
  const { value, problems } = readPreset(text);
  expect(problems).toEqual([]);
  return value as CavePreset;
}

const fit = (text, height) => fitScreen(text, read(text), height, height);
const atRate = (text, rate) => setRate(text, read(text), rate);

function draw(preset, chunks = 200) {
  const stretch = drawStretch({ preset, seed: 3, speed: preset.speeds[0], from: 0, to: chunks * 128 });
  const { roof, floor, rocks } = stretch;
  return { roof: [...roof], floor: [...floor], rocks };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const meanGap = ({ roof, floor }) => mean(floor.map((row, at) => row - roof[at]));
/** The most that a wall moves in half a chunk. */
const steepest = ({ roof, floor }) =>
  Math.max(...[roof, floor].flatMap((rows) => rows.slice(64).map((row, at) => Math.abs(row - rows[at]))));

describe('another rate', () => {
  test('keeps every number by the second', () => {
    expect(read(atRate(builtIn('cave'), 30))).toMatchObject({
      rate: 30,
      speeds: [2, 3, 4, 6],
      craft: { width: 9, gravity: 0.4, lift: 0.8, maxFall: 4, maxRise: 3 },
      guarantee: { hold: 3, margin: 2 },
      game: { coinTicks: 17, boostTicks: 90 },
    });
    expect(read(atRate(builtIn('cave-runner'), 120)).ramp).toEqual({ from: 3, to: 6.5, over: 400 });
    expect(read(atRate(builtIn('river'), 30)).craft.steer).toBe(2 * read(builtIn('river')).craft.steer);
  });

  test.each([30, 120])('of %d draws the same terrain at each step of the ladder', (rate) => {
    const [before, after] = [read(builtIn('cave')), read(atRate(builtIn('cave'), rate))];
    before.speeds.forEach((_, step) => {
      const at = (preset) => draw({ ...preset, speeds: [preset.speeds[step]] }, 60);
      expect(at(after)).toEqual(at(before));
    });
  });

  test('there and back loses nothing, and keeps the comments', () => {
    const text = setValue(builtIn('cave'), ['craft', 'gravity'], 0.27222);
    const back = [50, 120, 30, 60].reduce(atRate, text);
    expect(read(back).craft).toEqual(read(text).craft);
    expect(read(back).speeds).toEqual(read(text).speeds);
    expect(back).toContain('// Every gap grows with the speed');
  });

  test('is refused if the craft would jump through walls', () => {
    const text = setValue(CAVE_STARTER, ['speeds'], [6]);
    expect(() => atRate(text, 30)).toThrow("Speed 12 is more than the craft's length of 9.");
  });
});

describe('another screen', () => {
  test('scales the craft, its physics, speeds and coins', () => {
    expect(read(fit(builtIn('cave'), 1080))).toMatchObject({
      height: 1080,
      speeds: [8.44, 12.7, 16.9, 25.3],
      craft: { width: 76, height: 59, gravity: 0.84, lift: 1.7, maxFall: 17, maxRise: 13 },
      guarantee: { margin: 17, hold: 6 },
      game: { coinSize: 76, coinTicks: 34 },
    });
  });

  const cases = [
    ['cave', 720],
    ['cave', 64],
    ['cave-classic', 1080],
    ['cave-expert', 2160],
    ['cave-pipes', 1920],
    ['cave-runner', 720],
  ];
  test.each(cases)('gives %s at %d the same share of open air', (name, height) => {
    const [before, after] = [read(builtIn(name)), read(fit(builtIn(name), height))];
    const share = (preset) => meanGap(draw(preset, preset.height >> 1)) / preset.height;
    expect(Math.abs(share(after) - share(before))).toBeLessThan(0.06);
  });

  test('keeps rocks as far apart for their size, there and back', () => {
    const rocksIn = (text, chunks) => draw(read(text), chunks).rocks.length;
    const small = builtIn('cave-classic');
    const big = fit(fit(small, 512), 1024);
    expect(rocksIn(big, 1600) / rocksIn(small, 200)).toBeCloseTo(1, 0);
    expect(draw(read(fit(big, 128))).rocks).toEqual(draw(read(small)).rocks);
  });

  test('scales both sides of a difference alike', () => {
    const params = [
      { name: 'wide', default: 100 },
      { name: 'narrow', default: 60 },
    ];
    const text = setValue(CAVE_STARTER, ['chunks', 'tunnel'], {
      params,
      roof: '8',
      floor: 'wide - (wide - narrow) * p',
    });
    expect(read(fit(text, 1280)).chunks.tunnel.params).toMatchObject([{ default: 1000 }, { default: 600 }]);
  });

  test('leaves no hole between biomes that met', () => {
    const shapes = [{ shape: 'tunnel()' }];
    const text = setValue(
      CAVE_STARTER,
      ['biomes'],
      [
        { name: 'first', distance: [0, 0], chunks: shapes },
        { name: 'slow', distance: [1, null], speeds: [0.25, 1.5], chunks: shapes },
        { name: 'fast', distance: [1, null], speeds: [1.51, null], chunks: shapes },
      ],
    );
    const ramped = setValue(text, ['ramp'], { from: 1, to: 3, over: 10 });
    expect(read(fit(ramped, 1080)).biomes).toMatchObject([
      { distance: [0, 7] },
      { distance: [8, null], speeds: [0.25, 12.69] },
      { speeds: [12.7, null] },
    ]);
  });

  test.each([128, 720, 1080, 2160])('a new cave %d high is hilly, and flyable as drawn', (height) => {
    const preset = read(starterFor(height, 1280));
    expect(preset).toMatchObject({ height, view: 1280 });
    const terrain = draw(preset);
    expect(Math.max(...terrain.roof) - Math.min(...terrain.roof)).toBeGreaterThan(height / 5);
    expect(steepest(terrain)).toBeLessThan(64);
    const raw = { ...preset, guarantee: { ...preset.guarantee, repair: false } };
    for (const speed of preset.speeds)
      expect(proveCave(raw, { seed: 1, speed, length: 8192 }, () => {})).toEqual({ flyable: true });
  });

  test.each(LIBRARY)("the library's $name is open at 1080p, and no cliff", (entry) => {
    const text = fit(CAVE_STARTER, 1080);
    const added = addChunk({ ...read(text), text }, entry);
    const stocked = shapeWith(added, added.name);
    const terrain = draw(read(setValue(stocked.text, ['biomes', 0, 'chunks', 0, 'shape'], stocked.shape)), 8);
    expect(meanGap(terrain)).toBeGreaterThan(500);
    expect(steepest(terrain)).toBeLessThan(96);
  });
});

describe('an expression', () => {
  test.each([
    ['64 - 40 / 2 + noise(1)', '640 - 400 / 2 + noise(2)'],
    ['rand(60, 68) + 3 * speed', 'rand(600, 680) + 30 * speed'],
    ['spikes(14, 4, 0.5) * (1 + smoothnoise(0.5, 12))', 'spikes(28, 4, 0.5) * (1 + smoothnoise(0.5, 12))'],
    ['ease(0, -1) % range(0, 0.5) * 18', 'ease(0, -1) % range(0, 0.5) * 36'],
    ['linear(20, 40) + linear(-12, 12)', 'linear(200, 400) + linear(-24, 24)'],
    ['curve(0, 0, 0.5, -12, 1, 0)', 'curve(0, 0, 0.5, -24, 1, 0)'],
    ['curve(1, 70, 3, 90) % speed', 'curve(1, 700, 3, 900) % speed'],
    ['sinewave(16, 1) % ((distance + p) / 2)', 'sinewave(160, 1) % ((distance + p) / 20)'],
    ['30 * min(distance / 70, 1)', '300 * min(distance / 70, 1)'],
  ])('%s grows to %s', (text, grown) => {
    expect(growExpression(text, { level: 10, relief: 2 }, {})).toBe(grown);
  });

  test.each([
    ['70 + 5 * speed', '70 + 2.5 * speed'],
    ['curve(1, 70, 3, 90) % speed', 'curve(2, 70, 6, 90) % speed'],
    ['80 / speed', '80 / (speed / 2)'],
    ['80 / (speed / 2)', '80 / (speed / 4)'],
  ])('%s becomes %s at twice the speed', (text, rebased) => {
    expect(rebaseVariable(text, 'speed', 2)).toBe(rebased);
  });
});
