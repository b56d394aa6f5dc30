// Holds for every built-in cave, added now or later. `thalweg check NAME --seeds 1..1000` is the full sweep.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { proveCave } from '#shared/terrains/cave/proof/preset';
import { findHole } from '#shared/terrains/common/holes';
import { speedsOf } from '#shared/terrains/common/speeds';
import { builtInCave } from './caves';

const SEEDS = 6;
const CHUNKS = 40;

const names = readdirSync(new URL('../../presets', import.meta.url))
  .filter((file) => file.endsWith('.json'))
  .map((file) => file.replace('.json', ''))
  .filter((name) => builtInCave(name).kind === 'cave');

describe.each(names)('%s', (name) => {
  const preset = builtInCave(name);

  test('has a biome at every allowed speed', () => {
    for (let speed = 25; speed <= 800; speed++) expect(findHole(preset, speed / 100)).toBeUndefined();
  });

  test('keeps the default guarantee, unless it is the hard edition', () => {
    expect(preset.guarantee).toMatchObject(
      name === 'cave-expert' ? { repair: true } : { repair: true, margin: 2, hold: preset.rate / 10 },
    );
  });

  test.each(speedsOf(preset))('is flyable at speed %s, with under 2%% of its chunks repaired', (speed) => {
    let repaired = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      expect(proveCave(preset, { seed, speed, length: CHUNKS * 128 }, () => repaired++)).toEqual({
        flyable: true,
      });
    }
    expect(repaired / (SEEDS * CHUNKS)).toBeLessThan(0.02);
  });
});
