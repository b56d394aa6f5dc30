import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toSteps } from '#shared/core/numbers';
import { fitScreen, setRate } from '#shared/compose/rescale';
import { starterFor } from '#shared/compose/starter';
import { setValues } from '#shared/preset/edit';
import { perSecondMeter } from '#shared/preset/units';
import { createCave } from '#shared/runtime/index';
import { arcsOf } from '#shared/terrains/cave/compose/arcs';
import { setControl } from '#shared/terrains/cave/compose/control';
import { CAVE_STARTER } from '#shared/terrains/cave/compose/starter';
import { setSurface } from '#shared/terrains/cave/compose/surfaces';
import type { CavePreset } from '#shared/terrains/cave/schema';
import { readPreset } from '#shared/terrains/preset';

const read = (text) => readPreset(text).value as CavePreset;
const PIPES = readFileSync('presets/cave-pipes.json', 'utf8');

describe('by the second', () => {
  test.each([30, 50, 60, 120])('every whole number is exact at rate %d, and is shown as typed', (rate) => {
    const pull = perSecondMeter({ unit: 'px/tick²', step: 0.01, rounded: true }, rate);
    const speed = perSecondMeter({ unit: 'px/tick', step: 0.01, rounded: true }, rate);
    const wrong = Array.from({ length: 4000 }, (_, typed) => typed).filter(
      (typed) =>
        toSteps(pull.store(typed), rate * rate) !== typed ||
        toSteps(speed.store(typed), rate * rate) !== typed * rate ||
        [pull, speed].some(({ show, store }) => show(store(typed)) !== typed),
    );
    expect(wrong).toEqual([]);
  });

  test('a field in hundredths stores the nearest, and shows what was typed', () => {
    const { store, show, unit } = perSecondMeter({ unit: 'px/tick', step: 0.01 }, 60);
    expect([store(100), show(1.67), unit]).toEqual([1.67, 100, 'px/s']);
  });
});

describe('another control', () => {
  const switched = (text, control) => setControl(text, read(text), control);
  const tapHeight = (preset) =>
    -Math.min(
      ...arcsOf(preset, 1, 6, Infinity)
        .at(-1)!
        .points.map(([, down]) => down),
    );

  test.each([128, 720, 2160])('jumps about an eighth of a screen %d high', (height) => {
    const text = setValues(CAVE_STARTER, [[['height'], height]]);
    expect(tapHeight(read(switched(text, 'tap'))) / height).toBeCloseTo(1 / 8, 1);
  });

  test('suits the screen after a change of rate or size too', () => {
    const tall = setValues(CAVE_STARTER, [[['height'], 720]]);
    for (const text of [setRate(tall, read(tall), 50), fitScreen(tall, read(tall), 1080, 1920)]) {
      const cave = read(switched(text, 'tap'));
      expect(tapHeight(cave) / cave.height).toBeCloseTo(1 / 8, 1);
    }
  });

  test('and back again loses no number', () => {
    const back = ['steer', 'thrust', 'tap'].reduce(switched, PIPES);
    expect(read(back).craft).toMatchObject({ control: 'tap', gravity: 1, impulse: 9, maxFall: 10, lift: 2 });
  });
});

describe('a floor that is made to slide', () => {
  const sliding = (text) => setSurface(text, read(text), 'floor', 'slide');

  test.each([720, 1080])('can be run along in a new cave %d high', (height) => {
    const cave = createCave(sliding(starterFor(height, 1280)), { seed: 7 });
    for (let x = 0; x < 4096; x++) cave.next();
    const craft = cave.spawn();
    while (craft.x < 3500 && cave.step(craft, false));
    expect(craft.x).toBeGreaterThanOrEqual(3500);
  });

  test('keeps a climb that was chosen', () => {
    const text = setValues(CAVE_STARTER, [[['surfaces', 'climb'], 0]]);
    expect(read(sliding(text)).surfaces).toEqual({ roof: 'crash', floor: 'slide', climb: 0 });
  });
});

test('the arcs of a tap game are those that its numbers give', () => {
  const [climb, dive, tap] = arcsOf(read(PIPES), 4, 3, 100).map(({ points }) => points);
  expect(tap[9]).toEqual([36, -45]);
  expect(tap.at(-1)).toEqual([76, 0]);
  expect(climb[12]).toEqual([48, -78]);
  expect(dive.slice(10, 12)).toEqual([
    [40, 55],
    [44, 65],
  ]);
});
