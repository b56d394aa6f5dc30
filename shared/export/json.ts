import type { Preset } from '../preset/preset';
import { printJson } from '../preset/print';
import type { RiverPreset } from '../terrains/river/schema';
import { artOf, listArt, rulesOf } from '../tiles/sets';
import { embeddedTileset } from './art';
import type { GeneratorRequest } from './request';

/** A preset that leans on nothing else: every default is written out, with the tile rules and the art. */
export function selfContained({ preset, art }: GeneratorRequest): Preset {
  const complete = preset.kind === 'river' ? withTiles(preset, art) : preset;
  // It names a file beside the original, which the copy no longer is.
  return { ...complete, $schema: undefined };
}

export function exportJson(request: GeneratorRequest): string {
  return `${printJson(selfContained(request))}\n`;
}

function withTiles(preset: RiverPreset, files: GeneratorRequest['art']): RiverPreset {
  const tilesets = new Map(listArt(preset).map((art) => [art, embeddedTileset(art, files)]));
  // The sheet that most biomes use is written once, for the whole river.
  const uses = Object.keys(preset.biomes).map((name) => artOf(preset, name));
  const count = (art: unknown): number => uses.filter((used) => used === art).length;
  const [usual] = [...tilesets.keys()].sort((a, b) => count(b) - count(a));

  const biomes = Object.entries(preset.biomes).map(([name, biome], index) => {
    const tileset = uses[index] === usual ? undefined : tilesets.get(uses[index]);
    const tiles = { ...biome.tiles, tileset, palette: undefined };
    return [name, { ...biome, tiles: Object.values(tiles).some(Boolean) ? tiles : undefined }];
  });
  const { rules, outside } = rulesOf(preset);
  return {
    ...preset,
    biomes: Object.fromEntries(biomes),
    tiles: { ...preset.tiles, palette: undefined, outside, rules: [...rules], tileset: tilesets.get(usual) },
  };
}
