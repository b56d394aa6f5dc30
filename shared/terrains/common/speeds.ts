import { hundredths, type Range } from '../../core/numbers';
import { SPEED_LIMITS } from '../../preset/common';
import { factsOf, type TerrainKind } from './facts';
import { findHole } from './holes';
import { slotOf, type Scheduled } from '../../preset/slots';

interface Flyer {
  kind: TerrainKind;
  craft: { width: number; height: number };
}

/** The craft's length along its course also limits the speed, or it could jump through a thin wall. */
export function topSpeed({ kind, craft }: Flyer): number {
  return Math.min(SPEED_LIMITS[1], craft[factsOf(kind).craftAlong]);
}

/** The speeds that a preset can be flown at: up to its top one, wherever it has a biome for every place. */
export function allowedSpeeds(preset: Flyer & { biomes: readonly Scheduled[] }): Range[] {
  const [slowest, end] = [hundredths(SPEED_LIMITS[0]), hundredths(topSpeed(preset)) + 1];
  // The same biomes are eligible from each of these speeds up to the next.
  const edges = [
    slowest,
    end,
    ...preset.biomes.map(slotOf).flatMap((slot) => [slot.slowest, slot.fastest + 1]),
  ];
  const steps = [...new Set(edges)].filter((speed) => speed >= slowest && speed <= end).sort((a, b) => a - b);
  const ranges: [number, number][] = [];
  steps.slice(0, -1).forEach((speed, at) => {
    if (findHole(preset, speed / 100) !== undefined) return;
    const low = ranges.at(-1)?.[1] === (speed - 1) / 100 ? ranges.pop()![0] : speed / 100;
    ranges.push([low, (steps[at + 1] - 1) / 100]);
  });
  return ranges;
}
