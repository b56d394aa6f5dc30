// Flies candidate presets for the tuner, each time on seeds that it has not used before.
import type { Speed } from '../../core/course';
import type { CheckJobs } from '../../check/seeds';
import { runBatches, type Cancellation, type Pool } from '../../core/batches';
import { hash } from '../../kernel/random';
import type { Problem } from '../../preset/problems';
import { readPreset, type Preset } from '../../terrains/preset';
import { terrainOf } from '../../terrains/terrain';
import type { Flown, Life, FlyJobs } from '../fly';
import type { PlayerName } from '../../playable/players';
import { batchesOf } from '../study';
import { proveSeeds, type Proved } from './flyable';
import { applyMoves, type Move } from './knobs';

export class Cancelled extends Error {}

export class TrialFlights {
  private samples = 0;

  constructor(
    private readonly pool: Pool<CheckJobs & FlyJobs>,
    private readonly source: { text: string; preset: Preset; seed: number },
    private readonly onLives: (count: number) => void,
    private readonly signal?: Cancellation,
  ) {}

  /** Absent if the moves break a rule of presets, such as a craft too short for its speed, or make one that cannot fly. */
  presetWith(moves: readonly Move[]): Preset | undefined {
    const { text, preset } = this.source;
    const { value, problems } = readPreset(applyMoves(text, preset, moves));
    return isAboutCraft(problems) && !isAboutCraft(readPreset(text).problems) ? undefined : value;
  }

  /** Absent with repair on, which keeps every seed flyable. Stops counting once more than `most` are blocked. */
  async prove(preset: Preset, speeds: readonly Speed[], most?: number): Promise<Proved | undefined> {
    if (preset.guarantee.repair) return undefined;
    const proved = await proveSeeds(this.pool, preset, speeds, most, this.signal);
    if (this.signal?.aborted) throw new Cancelled();
    return proved;
  }

  /** `runs` lives at each speed, each of at most `seconds`. */
  async fly(
    preset: Preset,
    player: PlayerName,
    speeds: readonly Speed[],
    runs: number,
    seconds?: number,
  ): Promise<Life[]> {
    const seed = hash(this.source.seed, this.samples++);
    const sorties = speeds.map((speed) => ({
      preset: terrainOf(preset).withoutArt(),
      player,
      speed,
      seed,
      seconds,
    }));
    const lives: Life[] = [];
    const take = (flown: Flown): void => {
      lives.push(...flown.lives);
      this.onLives(flown.lives.length);
    };
    await runBatches(this.pool, 'flyPlayers', batchesOf(sorties, runs), take, this.signal);
    if (this.signal?.aborted) throw new Cancelled();
    return lives;
  }
}

function isAboutCraft(problems: readonly Problem[]): boolean {
  return problems.some(({ path }) => path[0] === 'craft');
}
