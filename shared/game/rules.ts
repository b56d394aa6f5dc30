import { hash } from '../core/random';
import type { Preset } from '../preset/preset';

const COSMETIC = new Set(['$schema', 'name', 'seed', 'players', 'tiles', 'color', 'colors']);

const known = new WeakMap<Preset, string>();

/** A fingerprint of all in a preset that bears on play. A run replays exactly wherever it is the same. */
export function rulesOf(preset: Preset): string {
  let rules = known.get(preset);
  if (!rules) {
    const biomes = Object.entries(preset.biomes).map(([name, biome]) => [name, essentials(biome)]);
    const text = JSON.stringify(essentials({ ...preset, biomes }));
    let bits = 0;
    for (let at = 0; at < text.length; at++) bits = hash(bits, text.charCodeAt(at));
    rules = bits.toString(16).padStart(8, '0');
    known.set(preset, rules);
  }
  return rules;
}

function essentials(settings: object): [string, unknown][] {
  return Object.entries(settings).filter(([key]) => !COSMETIC.has(key));
}
