import { expect, test, vi } from 'vitest';
import { generateCave } from '#shared/terrains/cave/generate';
import { proveCave } from '#shared/terrains/cave/proof/preset';
import { surveyCave, type SurveyRequest } from '#shared/terrains/cave/proof/survey';
import { cave } from './caves';

const cliffs = cave('tunnel(rand(0, 100), 26) + block(60, 0, 10, 6)', { blend: 0 });

function survey(request: SurveyRequest, progress: number[] = []) {
  for (;;) {
    const answer = surveyCave(request);
    if (answer.done) return answer;
    progress.push(answer.progress);
  }
}

const groups = (numbers: Int32Array | Float64Array, size: number) =>
  Array.from({ length: numbers.length / size }, (_, index) => [
    ...numbers.subarray(index * size, (index + 1) * size),
  ]);

test('any range, in any order, shows the terrain that the stream gives', () => {
  const terrain = generateCave(cliffs, { seed: 1, speed: 2, length: 128 * 40 });
  for (const from of [128 * 30, 0, 128 * 12]) {
    const to = from + 1024;
    const { roof, floor, repairs, verdict } = survey({ preset: cliffs, seed: 1, speed: 2, from, to });
    expect([[...roof], [...floor]]).toEqual([terrain.roof.slice(from, to), terrain.floor.slice(from, to)]);
    expect(verdict).toEqual({ flyable: true });
    const inside = terrain.repairs.filter((repair) => repair.from >= from && repair.to <= to);
    expect(inside).not.toEqual([]);
    expect(repairs).toEqual(expect.arrayContaining(inside));
  }
});

test.each([1, 2, 3, 4])(
  'the route is one flight inside the corridor, which is clear of rock (seed %i)',
  (seed) => {
    const request = { preset: cliffs, seed, speed: 1, from: 0, to: 1280 };
    survey({ ...request, from: 640 });
    const { corridor, route } = survey(request);
    const { roof, floor } = generateCave(cliffs, { ...request, length: 2000 });
    const boxes = groups(corridor, 4);
    expect(boxes.filter(([x, , top, bottom]) => top - 5 < roof[x] || bottom + 5 > floor[x])).toEqual([]);

    const points = groups(route, 2);
    expect(points.length).toBeGreaterThan(1270);
    const isInside = ([x, y]: number[]) =>
      boxes.some(
        ([left, right, top, bottom]) => left <= x && x < right && top <= y - 0.5 && y - 0.5 < bottom,
      );
    expect(points.filter((point) => !isInside(point))).toEqual([]);
    const jerks = points
      .slice(2)
      .map(([, y], index) => Math.abs(y - 2 * points[index + 1][1] + points[index][1]));
    expect(Math.max(...jerks)).toBeCloseTo(0.2);
  },
);

test('with repair off, it finds the blockage that a check finds, and the route goes up to it', () => {
  const request = { preset: cliffs, seed: 1, speed: 2, raw: true };
  const expected = proveCave(cliffs, { ...request, length: 1280 });
  const { verdict, route, repairs } = survey({ ...request, from: 0, to: 1280 });
  expect([verdict, repairs]).toEqual([expected, []]);
  expect(route.at(-2)).toBe(!expected.flyable && expected.blockedAt - 2 + 4.5);
  expect(survey({ ...request, from: 9000, to: 9100 })).toMatchObject({
    verdict: expected,
    route: { length: 0 },
  });
});

test('when time keeps running out, each call gets further, and the answer is the same', () => {
  const request = {
    preset: cave('tunnel()', { craft: { gravity: 0.11 }, guarantee: { hold: 12 } }),
    speed: 8,
    from: 128 * 1400,
    to: 128 * 1420,
  };
  const progress: number[] = [];
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 100));
  const { roof } = survey({ ...request, seed: 1 }, progress);
  clock.mockRestore();
  expect(progress.length).toBeGreaterThan(40);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBeLessThanOrEqual(1);
  expect([...roof]).toEqual(
    generateCave(request.preset, { seed: 1, speed: 8, length: request.to, raw: true }).roof.slice(
      request.from,
    ),
  );
  // The proof has forgotten this place, but not its route.
  expect(survey({ ...request, seed: 1, from: 128 * 120, to: 128 * 121 }).route.length).toBeGreaterThan(0);
});
