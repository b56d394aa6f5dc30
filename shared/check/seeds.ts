// Proves some seeds of a preset, in one worker.
import { CHUNK_WIDTH } from '../kernel/cave/terms';
import { proveCave } from '../terrains/cave/proof/preset';
import type { Stretch, Tolerance, Verdict } from '../core/course';
import type { Range } from '../core/numbers';
import type { Preset } from '../preset/preset';
import { frameOf } from '../terrains/river/frame';
import { proveRiver } from '../terrains/river/proof/whole';
import { createRiver } from '../terrains/river/river';
import { causeOf, type Cause } from './blame';

export interface CheckRequest {
  preset: Preset;
  seeds: Range;
  speeds: number[];
  /** Columns of a cave or rows of a river. */
  length: number;
  /** What the proof asks for. Repair always works to the preset's own. */
  tolerance: Tolerance;
  raw?: boolean;
  route?: boolean;
}

export type CheckResult = Verdict & { seed?: number; speed: number; cause?: Cause };

/** How often one entry of a biome, or one river biome, needed repair, and the first place where it did. */
export interface Tally extends Pick<Cause, 'biome' | 'entry' | 'index'> {
  count: number;
  seed: number;
  speed: number;
}

export interface Findings {
  /** By seed, then by speed. */
  results: CheckResult[];
  /** The most often repaired first. */
  repairs: Tally[];
  /** How many chunks or sections were made. */
  parts: number;
}

export const DEFAULT_LENGTH = { cave: 8192, river: 1024 };

export function checkSeeds(request: CheckRequest): Findings {
  const { preset, seeds, speeds, length, tolerance, raw, route } = request;
  const results: CheckResult[] = [];
  const tallies = new Map<string, Tally>();
  let parts = 0;

  for (let seed = seeds[0]; seed <= seeds[1]; seed++) {
    const river =
      preset.kind === 'river' ? createRiver(preset, seed, preset.guarantee.repair && !raw) : undefined;
    for (const speed of speeds) {
      // A river is the same at every speed, so its sections count once.
      const counts = preset.kind === 'cave' || speed === speeds[0];
      const note = ({ from, biome, entry, index }: Cause & Stretch): void => {
        if (counts && from < length) addTally(tallies, { biome, entry, index, seed, speed, count: 1 });
      };
      const found =
        preset.kind === 'cave'
          ? proveCave(preset, { seed, speed, length, raw, route, tolerance }, note)
          : proveRiver(river!, length, { ...tolerance, speed, route }, note);
      const { span, ...verdict } = found;
      results.push({ seed, speed, ...verdict, ...(span && { cause: causeOf(span) }) });
      if (counts) parts += span ? span.index + 1 : Math.ceil(length / slicesInPart(preset));
    }
  }
  return { results, repairs: [...tallies.values()], parts };
}

/** The columns in a chunk, or the rows in a section. */
export function slicesInPart(preset: Preset): number {
  return preset.kind === 'cave' ? CHUNK_WIDTH : frameOf(preset).rows;
}

/** Keeps the example with the lowest seed, so that the order in which workers finish makes no difference. */
export function addTally(tallies: Map<string, Tally>, tally: Tally): void {
  const key = `${tally.entry} ${tally.biome}`;
  const known = tallies.get(key);
  const first = known && (known.seed - tally.seed || known.speed - tally.speed) <= 0 ? known : tally;
  tallies.set(key, { ...first, count: (known?.count ?? 0) + tally.count });
}
