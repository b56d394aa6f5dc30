// Spreads a biome's three colours into the dozen tones that the painter uses.
import type { CaveBiome } from './schema';

export type CaveColours = CaveBiome['colors'];

/** Places in a palette. The rock's own tones come first, and up to `shine` each is lighter than the last. */
export const Tone = { rock: 4, glow: 6, rim: 7, shine: 8, air: 9, far: 10 };
export const ROCK_TONES = 6;

const palettes = new WeakMap<CaveColours, Uint32Array>();

/** Each tone is one pixel as a picture stores it: red in the lowest byte, alpha in the highest. */
export function paletteOf(colours: CaveColours): Uint32Array {
  let palette = palettes.get(colours);
  if (!palette) {
    const [rock, edge, air] = [colours.rock, colours.edge, colours.air].map(pixelOf);
    const shadow = mix(air, pixelOf('#000000'), 0.3);
    palette = Uint32Array.of(
      ...[0.6, 0.48, 0.34, 0.18, 0].map((share) => mix(rock, shadow, share)),
      ...[0.2, 0.5, 1].map((share) => mix(rock, edge, share)),
      mix(edge, pixelOf('#ffffff'), 0.3),
      ...[0, 0.1, 0.2].map((share) => mix(air, rock, share)),
    );
    palettes.set(colours, palette);
  }
  return palette;
}

export function mixPalettes(from: Uint32Array, to: Uint32Array, share: number): Uint32Array {
  return from.map((pixel, tone) => mix(pixel, to[tone], share));
}

function pixelOf(colour: string): number {
  const rgb = parseInt(colour.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

function mix(from: number, to: number, share: number): number {
  let pixel = 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    const [start, end] = [(from >> shift) & 0xff, (to >> shift) & 0xff];
    pixel |= Math.round(start + (end - start) * share) << shift;
  }
  return pixel;
}
