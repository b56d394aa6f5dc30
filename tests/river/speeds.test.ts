import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLand, drawThroats, LAND, rowToText, WATER } from '#shared/kernel/river/grid';
import { repairSection } from '#shared/kernel/river/repair/repair';
import { frameOf } from '#shared/terrains/river/frame';
import { planRiver } from '#shared/terrains/river/plan';
import type { RiverPreset } from '#shared/terrains/river/schema';
import { bitsFrom } from '../random';
import { anyPreset, anySeed } from './arbitrary';
import { plainSearch } from './plainSearch';
import { isPassable, only, runs } from './support';

/** Sections of noise, repaired, which leaves little more water than the promise needs. */
function hostile(preset: RiverPreset, random: () => number, land: number, sections: number) {
  const { frame, repair } = planRiver(preset);
  const rows = Array.from({ length: sections }, () => {
    const drawn = allLand(frame).map((cells) => cells.map(() => Number(random() % 100 < land)));
    drawThroats(frame, drawn);
    return repairSection(frame, repair!, drawn).map(rowToText);
  }).flat();
  return { ...preset, ...preset.guarantee, rows, start: frame.start, length: frame.rows * frame.cell };
}

test('any river can be flown with another of its speeds in each section', () => {
  fc.assert(
    fc.property(anyPreset, anySeed, fc.constantFrom(5, 35, 100), (preset, seed, land) => {
      const random = bitsFrom(seed);
      const river = hostile(preset, random, land, 6);
      const speeds = Array.from({ length: 6 }, () => preset.speeds[random() % preset.speeds.length]);
      const speedAt = (tail: number) => speeds[Math.floor(tail / river.length)];
      expect(plainSearch({ ...river, speedAt })).toBeUndefined();
    }),
    runs(40),
  );
});

test('a section must also be flyable from where a hold that began at a faster speed can end', () => {
  const fields = { columns: 25, cell: 1, section: 64, throat: 15, guarantee: { margin: 0, hold: 4 } };
  const craft = { width: 2, height: 2, steer: 2 };
  const passes = (speeds: number[]) => {
    const frame = frameOf(only({ generator: 'lfsr' }, { ...fields, craft, speeds }));
    const grid = allLand(frame).map((cells) => cells.fill(WATER, 1, -1));
    drawThroats(frame, grid);
    grid[11].fill(LAND, 5, 12);
    grid[14][13] = LAND;
    grid[17].fill(LAND, 19);
    grid[20].fill(LAND, 4, 7);
    return isPassable(frame, grid);
  };
  expect([[0.6], [1.6], [0.6, 1.6]].map(passes)).toEqual([true, true, false]);
});

test('with a margin of a tick of steering, the throttle can move at will up to the top speed', () => {
  const roomy = anyPreset.filter(({ guarantee, craft }) => guarantee.margin >= craft.steer);
  fc.assert(
    fc.property(roomy, anySeed, fc.constantFrom(5, 35, 100), (preset, seed, land) => {
      const random = bitsFrom(seed);
      const river = hostile(preset, random, land, 3);
      const top = preset.speeds.at(-1)!;
      const speedAt = () => Math.min(top, (top * (10 + (random() % 120))) / 100);
      expect(plainSearch({ ...river, margin: 0, hold: 1, speedAt })).toBeUndefined();
    }),
    runs(25),
  );
});
