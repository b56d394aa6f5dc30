import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLand, drawThroats, rowToText } from '#shared/kernel/river/grid';
import { repairSection } from '#shared/kernel/river/repair/repair';
import { planRiver } from '#shared/terrains/river/plan';
import type { RiverPreset } from '#shared/terrains/river/schema';
import { bitsFrom } from '../random';
import { anyPreset, anySeed } from './arbitrary';
import { plainSearch } from './plainSearch';
import { only, runs } from './support';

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

function changingAtBridges(preset: RiverPreset, seed: number, land: number, sections: number) {
  const random = bitsFrom(seed);
  const river = hostile(preset, random, land, sections);
  const speeds = Array.from(
    { length: sections },
    () => preset.speeds[(random() >>> 8) % preset.speeds.length],
  );
  return plainSearch({ ...river, speedAt: (tail) => speeds[Math.floor(tail / river.length)] });
}

test('any river can be flown with another of its speeds in each section', () => {
  fc.assert(
    fc.property(anyPreset, anySeed, fc.constantFrom(5, 35, 100), (preset, seed, land) => {
      expect(changingAtBridges(preset, seed, land, 6)).toBeUndefined();
    }),
    runs(40),
  );
});

test('a hold that began at a faster speed may end further into a section than one at its own', () => {
  const fields = { columns: 24, cell: 2, section: 64, lane: 1, throat: 2, speeds: [1.9, 3.3] };
  const craft = { width: 1, height: 4, steer: 1 };
  const preset = only({ generator: 'path' }, { ...fields, craft, guarantee: { margin: 0, hold: 3 } });
  for (let seed = 0; seed < 30; seed++) expect(changingAtBridges(preset, seed, 25, 40)).toBeUndefined();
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
