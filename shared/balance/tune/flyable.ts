// With repair off, nothing but the tuner keeps its numbers from closing the way, so it proves what it proposes.
import { DEFAULT_LENGTH, type Findings } from '../../check/seeds';
import { batchesOf } from '../../check/sweep';
import type { Range } from '../../core/numbers';
import { runBatches, type Cancellation, type Pool } from '../../jobs/batches';
import type { Preset } from '../../preset/preset';
import { withoutArt } from '../study';

const PROVED_SEEDS = 200;

/** Of `seeds` seeds, `blocked` cannot be flown at some speed. */
export interface Proved {
  seeds: number;
  blocked: number;
}

/** Stops counting once more than `most` are blocked. */
export async function proveSeeds(
  pool: Pool,
  preset: Preset,
  speeds: readonly number[],
  most = Infinity,
  signal?: Cancellation,
): Promise<Proved> {
  const seeds: Range = preset.seed === undefined ? [1, PROVED_SEEDS] : [preset.seed, preset.seed];
  const batches = batchesOf({
    preset: withoutArt(preset),
    seeds,
    speeds: [...speeds],
    length: DEFAULT_LENGTH[preset.kind],
    tolerance: preset.guarantee,
  });
  const blocked = new Set<number | undefined>();
  const take = ({ results }: Findings): void => {
    for (const { flyable, seed } of results) if (!flyable) blocked.add(seed);
  };
  await runBatches(pool, 'checkSeeds', batches, take, {
    get aborted() {
      return blocked.size > most || signal?.aborted === true;
    },
  });
  return { seeds: seeds[1] - seeds[0] + 1, blocked: blocked.size };
}
