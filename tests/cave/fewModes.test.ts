// Fine physics are proved with few of their modes where that is enough. The verdict is still that of them all.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWitness, FLYABLE, flyTo } from '#shared/kernel/proof/witness';
import { Proof } from '#shared/proof/proof';
import { generateCave } from '#shared/terrains/cave/generate';
import { courseThrough } from '#shared/terrains/cave/proof/course';
import { proveCave } from '#shared/terrains/cave/proof/preset';
import { Timeline } from '#shared/terrains/cave/proof/timeline';
import { recordCave } from '#shared/terrains/cave/record';
import { cave } from './caves';
import { faultInRoute } from './replay';

const FINE = { gravity: 359 / 3600, lift: 721 / 3600 };
const SURFACES = [{}, { floor: 'slide', climb: 1 }];

function courseOf(preset, seed, speed) {
  const { start, chunkAt } = recordCave(preset, { seed, speed, raw: true });
  const timeline = Timeline.of(preset, speed);
  const trial = { start: start * 3600, timeline, end: Infinity, tolerance: preset.guarantee };
  return courseThrough(preset, chunkAt, trial);
}

function isFlyableInEveryMode(course, end) {
  const witness = createWitness(
    course.control,
    { ...course.table, reached: [course.table.modes.length] },
    course.start,
  );
  witness.track.gaps = Array.from({ length: end }, (_, tick) => course.gapsAt(tick));
  return flyTo(witness, end) === FLYABLE;
}

test.each(SURFACES)('the fatal tick is the first that no mode survives, with surfaces %j', (surfaces) => {
  const shapes = [
    'tunnel(rand(36, 52), rand(14, 44)) + wave(rand(2, 10), 1)',
    'tunnel(20, 80) + block(40, 0.5, 88, 6) + block(110, rand(0, 1), 9, 36)',
  ];
  const preset = cave(shapes, { craft: FINE, surfaces, blend: 48 });
  const fatalTicks = [];
  const property = fc.property(fc.nat(), fc.constantFrom(2, 3), (seed, speed) => {
    const course = courseOf(preset, seed, speed);
    expect(course.table.modes.length).toBeGreaterThan(2000);
    const { fatalTick } = new Proof(() => course).advance(800);
    expect(isFlyableInEveryMode(course, fatalTick ?? 800)).toBe(true);
    if (fatalTick !== undefined) expect(isFlyableInEveryMode(course, fatalTick + 1)).toBe(false);
    fatalTicks.push(fatalTick);
  });
  fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
  expect(fatalTicks.filter((tick) => tick > 150).length).toBeGreaterThan(3);
});

test.each([0, 1])('a long fork is left alone if branch %i gets through', (open) => {
  const divided = 'walls(20, 100) + block(0, 0.5, 128, 4)';
  const biomes = {
    mouth: { distance: [0, 0], chunks: [{ shape: 'walls(20, 100)' }] },
    fork: { distance: [1, 1], length: [6, 6], chunks: [{ shape: divided }] },
    plug: { distance: [7, 7], chunks: [{ shape: `${divided} + block(20, ${1 - open}, 8, 40)` }] },
    rest: { distance: [8, null], chunks: [{ shape: 'walls(20, 100)' }] },
  };
  const terrain = generateCave(cave([], { biomes, craft: FINE }), { seed: 1, speed: 1, length: 128 * 10 });
  expect(terrain.repairs).toEqual([]);
});

test.each(SURFACES)('hostile terrain comes out flyable, with surfaces %j', (surfaces) => {
  const shapes = [
    'tunnel(rand(-20, 110), rand(0, 30))',
    'walls(0, 128) + block(rand(0, 127), rand(0, 1), 30, 125)',
  ];
  const preset = cave(shapes, { craft: FINE, surfaces, blend: 0 });
  const request = { seed: 5, speed: 2, length: 800 };
  const [terrain, { route }] = [
    generateCave(preset, request),
    proveCave(preset, { ...request, route: true }),
  ];
  expect(terrain.repairs.length).toBeGreaterThan(2);
  expect(faultInRoute(terrain, 2, preset.guarantee, route)).toBeUndefined();
});
