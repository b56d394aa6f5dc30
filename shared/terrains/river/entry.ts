// Writes a preset as the source that follows the kit (standalone.ts) in an exported module.
// The designer's names and samples appear in it only as JSON strings.
import { compileRules } from '../../tiles/compile';
import { rulesOf } from '../../tiles/sets';
import type { RiverBiome } from './biomes';
import { frameOf } from './frame';
import { OBJECT_SIZES } from './objects';
import type { RiverPreset } from './schema';
import type * as kit from './standalone';

/** The properties that a game reads or passes, which the minifier must leave as they are. */
export const RIVER_PUBLIC_NAMES = [
  ...['seed', 'speed', 'section', 'start', 'cell', 'craft', 'width', 'height', 'steer', 'next', 'setSpeed'],
  ...['row', 'bridge', 'biome', 'tiles', 'objects', 'kind', 'x', 'y', 'facing', 'variant', 'left', 'right'],
  ...Object.keys(OBJECT_SIZES),
];

export function printRiverEntry(
  preset: RiverPreset,
  options: { objects?: boolean; tiles?: boolean },
): string {
  const { repair, ...tolerance } = preset.guarantee;
  const tables: string[] = [];

  const biomes = preset.biomes.map((biome) => {
    const unused = { generator: undefined, mode: undefined, color: undefined, tiles: undefined };
    const objects = options.objects ? biome.objects : undefined;
    const table = options.tiles
      ? placeIn(tables, JSON.stringify(compileRules(rulesOf(preset, biome.name))))
      : undefined;
    const settings = JSON.stringify({ ...biome, ...unused, objects, table });
    return `{ draw: ${generatorOf(biome)}, ${settings.slice(1)}`;
  });

  const extras: string[] = [];
  if (options.objects) extras.push(`withObjects(${repair ? preset.game.fuelTicks : ''})`);
  if (options.tiles) extras.push(`withTiles([${tables.join()}].map(createTileLookup))`);

  return `export function createTerrain({ seed = ${preset.seed ?? 'Date.now()'}, section = 0 } = {}) {
  return streamRiver(
    ${JSON.stringify({ ...frameOf(preset), guarantee: tolerance })},
    [${biomes.join()}],
    seed >>> 0,
    section,
    ${repair ? 'repairSection' : 'undefined'},
    [${extras.join()}],
  );
}
`;
}

function generatorOf(biome: RiverBiome): keyof typeof kit {
  if (biome.generator === 'wfc') return biome.mode === 'rows' ? 'drawWfcRows' : 'drawWfc';
  return biome.generator === 'lfsr' ? 'drawLfsr' : 'drawPath';
}

function placeIn(list: string[], item: string): number {
  return list.includes(item) ? list.indexOf(item) : list.push(item) - 1;
}
