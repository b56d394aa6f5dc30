import type { ModuleEntry } from '../common/entry';
import { allowedSpeeds } from '../common/holes';
import { planRiver, type RiverOptions } from './plan';
import type { RiverPreset } from './schema';

export function riverEntry(preset: RiverPreset, { objects, tiles }: RiverOptions): ModuleEntry {
  const plan = planRiver(preset, { objects, tiles });
  return {
    plan,
    publicNames: [
      ...['seed', 'speed', 'section', 'start', 'cell', 'craft', 'next', 'setSpeed'],
      ...Object.keys(preset.craft),
      ...['index', 'row', 'biome', 'bridge', 'objects', 'tiles', 'sheet'],
      ...(objects ? ['kind', 'x', 'y', 'facing', 'variant', 'left', 'right'] : []),
    ],
    source: `export function createTerrain({ seed = ${preset.seed ?? 'Date.now() >>> 0'}, speed = ${preset.speeds[0]}, section = 0 } = {}) {
      const stream = openRiver(PLAN, checkSeed(seed), checkWhole('The section', section, 0, MOST_BRIDGES));
      const setSpeed = (speed) => void checkSpeed(speed, ${JSON.stringify(allowedSpeeds(preset))}, 100);
      setSpeed(speed);
      return {
        seed,
        start: ${plan.frame.start},
        cell: ${preset.cell},
        craft: ${JSON.stringify(preset.craft)},
        next: () => nextRow(stream),
        setSpeed,
      };
    }`,
  };
}
