import { Refusal } from '../core/failure';
import { isEligible, type Scheduled } from '../core/schedule';
import type { Fault } from './problems';

interface Biomes {
  kind: 'cave' | 'river';
  biomes: Record<string, Scheduled>;
}

/** The first chunk or section at which no biome can be picked at this speed. */
export function findHole({ biomes }: Biomes, speed: number): number | undefined {
  const byStart = Object.values(biomes)
    .map((biome) => ({ biome, from: biome.distance?.[0] ?? 0, last: biome.distance?.[1] ?? Infinity }))
    .filter(({ biome, from }) => biome.weight > 0 && isEligible(biome, from, speed))
    .sort((a, b) => a.from - b.from);
  let uncovered = 0;
  for (const { from, last } of byStart) if (from <= uncovered) uncovered = Math.max(uncovered, last + 1);
  return uncovered === Infinity ? undefined : uncovered;
}

export function describeHole(preset: Biomes, speed: number): string | undefined {
  const hole = findHole(preset, speed);
  if (hole === undefined) return undefined;
  if (preset.kind === 'river') return `No biome can be picked at distance ${hole}.`;
  return `No biome can be picked at speed ${speed}${hole > 0 ? ` and distance ${hole}` : ''}.`;
}

/** For a speed off the preset's ladder, which reading it did not check. */
export function refuseHole(preset: Biomes, speed: number): void {
  const message = describeHole(preset, speed);
  if (message) throw new Refusal(message);
}

export function holeFaults(preset: Biomes & { speeds: number[] }): Fault[] {
  const message = preset.speeds.map((speed) => describeHole(preset, speed)).find(Boolean);
  return message ? [{ path: ['biomes'], message, at: 'key' }] : [];
}
