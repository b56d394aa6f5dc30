import { expect, test } from 'vitest';
import { bandsByDistance, bandsBySpeed, isHole, sharesAt } from '#shared/compose/shares';
import { scheduleOf, type Scheduled } from '#shared/preset/slots';

test('a share is what the schedule really gives the biome', () => {
  const biomes: Scheduled[] = [
    { weight: 3, length: [1, 1] },
    { weight: 1, length: [4, 8] },
    { weight: 0.5, length: [2, 2] },
    { weight: 9, length: [1, 1], speeds: [2, null] },
  ];
  const shares = sharesAt(biomes, 1, Infinity);
  expect(shares).toEqual([0.3, 0.6, 0.1, 0]);

  const schedule = scheduleOf(biomes, 7, 1);
  const counts = biomes.map(() => 0);
  for (let index = 0; index < 50_000; index++) counts[schedule(index).biome]++;
  counts.forEach((count, index) => expect(Math.abs(count / 50_000 - shares[index])).toBeLessThan(0.01));
});

test('holes lie exactly between the ranges, whose ends both count', () => {
  const biomes: Scheduled[] = [
    { weight: 1, length: [1, 1], speeds: [0.25, 1.5], distance: [0, 9] },
    { weight: 1, length: [1, 1], speeds: [2, null] },
    { weight: 0, length: [1, 1] },
  ];
  expect(bandsBySpeed(biomes, 0).filter(isHole)).toMatchObject([{ from: 1.51, to: 2 }]);
  expect(bandsByDistance(biomes, 1).filter(isHole)).toMatchObject([{ from: 10, to: Infinity }]);
  expect(bandsByDistance(biomes, 2).filter(isHole)).toEqual([]);
});

test('bands keep to the speeds that can be flown', () => {
  expect(bandsBySpeed([{ weight: 1, length: [1, 1], speeds: [0, 100] }], 0)).toEqual([
    { from: 0.25, to: 8.01, shares: [1] },
  ]);
});
