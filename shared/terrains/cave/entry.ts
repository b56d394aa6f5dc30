import type { ModuleEntry } from '../common/entry';
import { allowedSpeeds } from '../common/speeds';
import { plainDesign } from './design';
import { leadOf, planCave } from './plan';
import type { CavePreset } from './schema';

export function caveEntry(preset: CavePreset, { objects: coins }: { objects?: boolean }): ModuleEntry {
  return {
    plan: { ...planCave(preset, { coins }, plainDesign(preset)), lead: leadOf(preset, { coins }) },
    publicNames: [
      ...['seed', 'speed', 'start', 'craft', 'next', 'setSpeed', ...Object.keys(preset.craft)],
      ...['x', 'y', 'roof', 'floor', 'biome', 'rocks', 'coins'],
    ],
    source: `export function createTerrain({ seed = ${preset.seed ?? 'Date.now() >>> 0'}, speed = ${preset.speeds[0]} } = {}) {
      const speeds = ${JSON.stringify(allowedSpeeds(preset))};
      const stream = openCave(PLAN, checkSeed(seed), checkSpeed(speed, speeds), 0, NO_JOIN);
      return {
        seed,
        start: stream.start,
        craft: ${JSON.stringify(preset.craft)},
        next: () => nextColumn(stream),
        setSpeed: (speed) => setCaveSpeed(stream, checkSpeed(speed, speeds)),
      };
    }`,
  };
}
