import { Refusal } from '../../core/failure';
import { holds, type OpenRange } from '../../core/numbers';
import { SPEED_LIMITS } from '../../preset/common';
import type { Fault } from '../../preset/problems';
import type { Scheduled } from '../../preset/slots';
import { factsOf, type TerrainKind } from './facts';

interface Biomes {
  kind: TerrainKind;
  biomes: readonly Scheduled[];
}

/** How far runs are followed. Beyond it, any place is taken to be one where a biome may have to be picked. */
const FOLLOWED = 1024;

/** The first chunk or section at which a biome may have to be picked at this speed, and none can be. */
export function findHole({ biomes }: Biomes, speed: number): number | undefined {
  const picked = biomes.filter(({ weight }) => weight > 0);
  const open = picked.filter(({ speeds }) => !speeds || holds(speeds, speed));
  let hole = firstUncovered(open, 0);
  if (hole === undefined) return undefined;
  // An opening that is picked at 0 and lasts three chunks leaves no hole at 1 or 2.
  const starts = runStarts(picked);
  while (hole !== undefined && starts[hole] === 0) hole = firstUncovered(open, hole + 1);
  return hole;
}

function firstUncovered(biomes: Scheduled[], place: number): number | undefined {
  const ranges = biomes.map(({ distance }): OpenRange => distance ?? [0, null]).sort((a, b) => a[0] - b[0]);
  for (const [from, last] of ranges) if (from <= place) place = Math.max(place, (last ?? Infinity) + 1);
  return place === Infinity ? undefined : place;
}

/** 1 at each place where a run can start, whatever the seed and however the speed changes. */
function runStarts(biomes: Scheduled[]): Uint8Array {
  const starts = new Uint8Array(FOLLOWED).fill(1, 0, 1);
  for (let place = 0; place >= 0; place = starts.indexOf(1, place + 1)) {
    for (const { distance, speeds, length } of biomes) {
      if (distance && !holds(distance, place)) continue;
      const canBeCutShort = speeds && !SPEED_LIMITS.every((limit) => holds(speeds, limit));
      starts.fill(1, place + (canBeCutShort ? 1 : length[0]), place + length[1] + 1);
    }
  }
  return starts;
}

export function describeHole(preset: Biomes, speed: number): string | undefined {
  const hole = findHole(preset, speed);
  if (hole === undefined) return undefined;
  if (!factsOf(preset.kind).dependsOnSpeed) return `No biome can be picked at distance ${hole}.`;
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
