import type { Speed } from '../../core/course';
import { Refusal } from '../../core/failure';
import { holds, hundredths, type OpenRange, type Range } from '../../core/numbers';
import { SPEED_LIMITS } from '../../preset/common';
import type { Fault } from '../../preset/problems';
import { slotOf, type Scheduled } from '../../preset/slots';
import { factsOf, type TerrainKind } from './facts';
import { nearestHundredth, speedRangeOf, speedsOf, topSpeed, type Flyer, type Paced } from './speeds';

interface Biomes extends Paced {
  kind: TerrainKind;
  biomes: readonly Scheduled[];
}

/** How far runs are followed. Beyond it, any place is taken to be one where a biome may have to be picked. */
const FOLLOWED = 1024;

/** The first chunk or section at which a biome may have to be picked at this speed, and none can be. */
export function findHole(preset: Biomes, speed: number): number | undefined {
  const picked = preset.biomes.filter(({ weight }) => weight > 0);
  const open = picked.filter(({ speeds }) => !speeds || holds(speeds, nearestHundredth(preset, speed)));
  let hole = firstUncovered(open, 0);
  if (hole === undefined) return undefined;
  // An opening that is picked at 0 and lasts three chunks leaves no hole at 1 or 2.
  const starts = runStarts(picked, speedRangeOf(preset));
  while (hole !== undefined && starts[hole] === 0) hole = firstUncovered(open, hole + 1);
  return hole;
}

function firstUncovered(biomes: Scheduled[], place: number): number | undefined {
  const ranges = biomes.map(({ distance }): OpenRange => distance ?? [0, null]).sort((a, b) => a[0] - b[0]);
  for (const [from, last] of ranges) if (from <= place) place = Math.max(place, (last ?? Infinity) + 1);
  return place === Infinity ? undefined : place;
}

/** 1 at each place where a run can start, whatever the seed and however the speed changes. */
function runStarts(biomes: Scheduled[], flown: Range): Uint8Array {
  const starts = new Uint8Array(FOLLOWED).fill(1, 0, 1);
  for (let place = 0; place >= 0; place = starts.indexOf(1, place + 1)) {
    for (const { distance, speeds, length } of biomes) {
      if (distance && !holds(distance, place)) continue;
      const canBeCutShort = speeds && !flown.every((limit) => holds(speeds, limit));
      starts.fill(1, place + (canBeCutShort ? 1 : length[0]), place + length[1] + 1);
    }
  }
  return starts;
}

/** The speeds in a range, in hundredths, from each of which up to the next the same biomes are eligible. */
function thresholdsIn({ biomes }: Biomes, range: Range): number[] {
  const [slowest, fastest] = range.map(hundredths);
  const edges = biomes.map((biome) => slotOf(biome, 100)).flatMap((slot) => [slot.slowest, slot.fastest + 1]);
  return [...new Set([slowest, ...edges])]
    .filter((speed) => speed >= slowest && speed <= fastest)
    .sort((a, b) => a - b);
}

/** The speeds that a preset can be flown at: up to its top one, wherever it has a biome for every place. */
export function allowedSpeeds(preset: Biomes & Flyer): Range[] {
  const top = topSpeed(preset);
  const thresholds = thresholdsIn(preset, [SPEED_LIMITS[0], top]);
  const ranges: Range[] = [];
  thresholds.forEach((speed, at) => {
    if (findHole(preset, speed / 100) !== undefined) return;
    const low = ranges.at(-1)?.[1] === (speed - 1) / 100 ? ranges.pop()![0] : speed / 100;
    ranges.push([low, at + 1 < thresholds.length ? (thresholds[at + 1] - 1) / 100 : top]);
  });
  return ranges;
}

export function describeHole(preset: Biomes, speed: Speed): string | undefined {
  if (speed === 'ramp') {
    if (!preset.ramp) return 'This preset has no "ramp".';
    const { from, to } = preset.ramp;
    const passed = thresholdsIn(preset, [Math.min(from, to), Math.max(from, to)]);
    return passed.map((step) => describeHole(preset, step / 100)).find(Boolean);
  }
  const hole = findHole(preset, speed);
  if (hole === undefined) return undefined;
  if (!factsOf(preset.kind).dependsOnSpeed) return `No biome can be picked at distance ${hole}.`;
  return `No biome can be picked at speed ${speed}${hole > 0 ? ` and distance ${hole}` : ''}.`;
}

/** For a speed off the preset's ladder, which reading it did not check. */
export function refuseHole(preset: Biomes, speed: Speed): void {
  const message = describeHole(preset, speed);
  if (message) throw new Refusal(message);
}

export function holeFaults(preset: Biomes): Fault[] {
  const message = speedsOf(preset)
    .map((speed) => describeHole(preset, speed))
    .find(Boolean);
  return message ? [{ path: ['biomes'], message, at: 'key' }] : [];
}
