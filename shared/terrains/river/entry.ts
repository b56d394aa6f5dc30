import type { ModuleEntry } from '../../formats/languages/javascript';
import { planRiver, type RiverOptions } from './plan';
import type { RiverPreset } from './schema';

export function riverEntry(preset: RiverPreset, { objects, tiles }: RiverOptions): ModuleEntry {
  const plan = planRiver(preset, { objects, tiles });
  return {
    plan,
    publicNames: [
      ...[
        'seed',
        'speed',
        'section',
        'start',
        'cell',
        'craft',
        'next',
        'setSpeed',
        ...Object.keys(preset.craft),
      ],
      ...['index', 'row', 'biome', 'bridge', 'objects', 'tiles', 'sheet'],
      ...(objects ? ['kind', 'x', 'y', 'facing', 'variant', 'left', 'right'] : []),
    ],
    source: `export function createTerrain({ seed = ${preset.seed ?? 'Date.now()'}, section = 0 } = {}) {
      const stream = openRiver(PLAN, seed >>> 0, section);
      return {
        seed,
        start: ${plan.frame.start},
        cell: ${preset.cell},
        craft: ${JSON.stringify(preset.craft)},
        next: () => nextRow(stream),
        setSpeed() {},
      };
    }`,
  };
}
