import type { Preset } from '#shared/terrains/preset';
import { terrainOf } from '#shared/terrains/terrain';

const SPARE_COLOURS = [
  '#6fc276',
  '#e0a458',
  '#6aaee8',
  '#d97fb0',
  '#b8c95a',
  '#9d8fd0',
  '#5cc9c0',
  '#e07b67',
];

/** A biome's colour in every strip, chart and list. One that states none gets one by its order. */
export function biomeColour(preset: Preset, name: string): string {
  const order = preset.biomes.findIndex((biome) => biome.name === name);
  if (order < 0) return 'gray';
  return terrainOf(preset).colourOf(name) ?? SPARE_COLOURS[order % SPARE_COLOURS.length];
}
