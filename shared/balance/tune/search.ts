// Turns the ticked numbers until a player's median meets a goal, then confirms it on seeds not used so far.
import type { Speed } from '../../core/course';
import type { CheckJobs } from '../../check/seeds';
import { Refusal } from '../../core/failure';
import type { Range } from '../../core/numbers';
import type { Cancellation, Pool } from '../../core/batches';
import type { Knob } from '../../terrains/common/knobs';
import { speedsOf } from '../../terrains/common/speeds';
import type { Preset } from '../../terrains/preset';
import type { Life, FlyJobs } from '../fly';
import type { PlayerName } from '../../playable/players';
import { survivalOf, totalOf, type Survival } from '../survival';
import { estimateDial, type DialReading } from './estimate';
import type { Proved } from './flyable';
import { applyMoves, canFollowSpeed, knobsAt, movesAt, type Dials, type Move } from './knobs';
import { findDirections, PROBE_RUNS } from './probe';
import { TrialFlights } from './trialFlights';

/** In seconds. The top leaves room for a median a little over it to be measured. */
export const GOAL_LIMITS: Range = [3, 100];
/** A goal is met when each median is within this share of it. */
export const TOLERANCE = 0.15;

export interface Goal {
  player: PlayerName;
  seconds: number;
  speeds: readonly Speed[];
}

export interface TuneRequest {
  text: string;
  /** What `text` says. */
  preset: Preset;
  goal: Goal;
  knobs: readonly Knob[];
  seed: number;
}

export interface Outcome {
  speed: Speed;
  before: Survival;
  after: Survival;
  isMet: boolean;
}

export interface Tuned {
  text: string;
  moves: Move[];
  outcomes: Outcome[];
  /** Whether the change makes the game easier on the whole. */
  isEasier: boolean;
  /** What the proof says of `text`. Only a preset with repair off needs one. */
  proved?: Proved;
  /** Whether the numbers were held back, because going further would have blocked the way. */
  isHeldBack: boolean;
  /** Every median is within the tolerance, and no seed is blocked. */
  isReached: boolean;
}

export interface TuneProgress {
  stage: string;
  share: number;
}

/** One dial to find: the speeds that it is judged at, what it means, and what is known of it so far. */
interface Quest {
  speeds: readonly Speed[];
  /** The speeds whose terrain it changes. */
  changes: readonly Speed[];
  dialsAt(dial: number): Dials;
  trials: DialReading[];
}

type Candidate = [dial: number, preset: Preset];

/** How many of the lives on the preset as it is count as a trial. More would outweigh the first rounds. */
const FIRST_TRIAL_RUNS = 100;
/** Early rounds only have to find the neighbourhood. */
const ROUNDS = [16, 16, 24, 32, 48, 64, 96, 128, 176, 200];
/** For each median that is reported, before and after. */
const MEASURED_RUNS = 500;
const RETRIES = 2;
/** A confirmation that misses by more than this is worth another try, though it may be within the tolerance. */
const CLOSE = 0.12;

/** Throws `Cancelled` once `signal` says so. */
export function tune(
  pool: Pool<CheckJobs & FlyJobs>,
  request: TuneRequest,
  onProgress: (progress: TuneProgress) => void = () => {},
  signal?: Cancellation,
): Promise<Tuned> {
  return new Search(pool, request, onProgress, signal).run();
}

class Search {
  private readonly flights: TrialFlights;
  private readonly goal: Goal;
  private knobs: readonly Knob[];
  private readonly confirmed = new Map<Speed, Life[]>();
  /** The seeds that the preset as it is has blocked. No change may block more. */
  private blockedBefore = 0;
  private isHeldBack = false;
  private stage = '';
  private flown = 0;
  private planned = 0;

  constructor(
    pool: Pool<CheckJobs & FlyJobs>,
    private readonly request: TuneRequest,
    onProgress: (progress: TuneProgress) => void,
    signal?: Cancellation,
  ) {
    this.goal = request.goal;
    this.knobs = knobsAt(request.knobs, request.goal.speeds);
    const count = (lives: number): void =>
      onProgress({ stage: this.stage, share: Math.min(1, (this.flown += lives) / this.planned) });
    this.flights = new TrialFlights(pool, request, count, signal);
  }

  async run(): Promise<Tuned> {
    const { preset, text } = this.request;
    const { player, speeds } = this.goal;
    const ladder = speeds.filter((speed) => speed !== 'ramp');
    const isBySpeed = ladder.length === speeds.length && ladder.length > 1 && this.knobs.some(canFollowSpeed);
    const hasCommon = !isBySpeed || !this.knobs.every(canFollowSpeed);
    const searches = Number(hasCommon) + (isBySpeed ? speeds.length : 0);
    this.planned = speeds.length * 2 * MEASURED_RUNS + searches * ROUNDS.reduce((a, b) => a + b);

    this.stage = 'Measuring the preset as it is';
    const baselines: Life[][] = [];
    for (const speed of speeds)
      baselines.push(await this.flights.fly(preset, player, [speed], MEASURED_RUNS));
    this.blockedBefore = (await this.flights.prove(preset, speedsOf(preset)))?.blocked ?? 0;
    await this.learnDirections(baselines.flat());

    const overall: Quest = {
      speeds,
      changes: speedsOf(preset),
      dialsAt: (common) => ({ common }),
      trials: [
        this.trialOf(
          0,
          baselines.flat().filter(({ run }) => run < FIRST_TRIAL_RUNS),
        ),
      ],
    };
    const common = hasCommon ? await this.search(overall, ROUNDS) : 0;
    const dials = isBySpeed
      ? await this.tuneEachSpeed(overall, ladder, common)
      : { common: await this.confirm(overall, common) };

    const moves = movesAt(this.knobs, dials);
    const outcomes = speeds.map((speed, index) => {
      const after = survivalOf(this.confirmed.get(speed)!);
      return { speed, before: survivalOf(baselines[index]), after, isMet: this.missOf(after) <= TOLERANCE };
    });
    this.stage = 'Proving the result';
    const proved = await this.flights.prove(this.flights.presetWith(moves)!, speedsOf(preset));
    return {
      text: applyMoves(text, preset, moves),
      moves,
      outcomes,
      proved,
      isHeldBack: this.isHeldBack,
      isReached: outcomes.every(({ isMet }) => isMet) && !proved?.blocked,
      isEasier: [...(dials.bySpeed?.values() ?? [dials.common])].reduce((a, b) => a + b) >= 0,
    };
  }

  private async learnDirections(baseline: Life[]): Promise<void> {
    const unknown = this.knobs.filter(({ easier }) => easier === undefined);
    if (unknown.length === 0) return;
    this.stage = 'Finding which way each number helps';
    this.planned += PROBE_RUNS;
    // A player who hardly ever dies shows nothing, so the novice stands in.
    const player = totalOf(baseline).deaths < baseline.length / 2 ? 'novice' : this.goal.player;
    const learnt = await findDirections(this.flights, unknown, player, this.goal.speeds);
    this.knobs = [...this.knobs.filter(({ easier }) => easier !== undefined), ...learnt];
  }

  /** Numbers that cannot follow the speed stay at `wanted`, and the others make up the rest at each speed. */
  private async tuneEachSpeed(overall: Quest, ladder: number[], wanted: number): Promise<Dials> {
    const [common] = wanted === 0 ? [0] : await this.nearestFlyable(wanted, overall);
    const bySpeed = new Map<number, number>();
    for (const speed of ladder) {
      const dialsAt = (dial: number): Dials => ({ common, bySpeed: new Map([[speed, dial]]) });
      const quest: Quest = { speeds: [speed], changes: [speed], dialsAt, trials: [] };
      bySpeed.set(speed, await this.confirm(quest, await this.search(quest, ROUNDS, common)));
    }
    return { common, bySpeed };
  }

  /** Lives only have to be flown until just past the goal, to see whether half of them get that far. */
  private async search(
    { speeds, dialsAt, trials }: Quest,
    rounds: readonly number[],
    start = 0,
  ): Promise<number> {
    const { player } = this.goal;
    const seconds = Math.ceil(this.goal.seconds * (1 + TOLERANCE));
    this.stage = this.stageAt('Searching', speeds);
    for (const runs of rounds) {
      const [[dial, preset]] = this.validFrom(trials.length > 0 ? estimateDial(trials) : start, dialsAt);
      const lives = await this.flights.fly(preset, player, speeds, Math.ceil(runs / speeds.length), seconds);
      trials.push(this.trialOf(dial, lives));
    }
    return estimateDial(trials);
  }

  /** Gives the dial that was confirmed, which after a miss is not the one that was found. */
  private async confirm(quest: Quest, found: number, retries = RETRIES): Promise<number> {
    const [dial, preset] = await this.nearestFlyable(found, quest);
    for (const speed of quest.speeds) {
      this.stage = this.stageAt('Confirming on fresh seeds', [speed]);
      this.confirmed.set(speed, await this.flights.fly(preset, this.goal.player, [speed], MEASURED_RUNS));
    }
    const lives = quest.speeds.flatMap((speed) => this.confirmed.get(speed)!);
    const canTurn = dial === found && Math.abs(dial) < 1;
    if (retries === 0 || !canTurn || this.missOf(survivalOf(lives)) <= CLOSE) return dial;
    this.planned += lives.length + ROUNDS.at(-1)!;
    quest.trials.push(this.trialOf(dial, lives));
    return this.confirm(quest, await this.search(quest, ROUNDS.slice(-1)), retries - 1);
  }

  /** The nearest to `wanted` that blocks no more seeds than before, or failing that the least change. */
  private async nearestFlyable(wanted: number, { changes, dialsAt }: Quest): Promise<Candidate> {
    this.stage = 'Proving that it can be flown';
    let candidate!: Candidate;
    for (candidate of this.validFrom(wanted, dialsAt)) {
      const proved = await this.flights.prove(candidate[1], changes, this.blockedBefore);
      if (!proved || proved.blocked <= this.blockedBefore) break;
      this.isHeldBack = true;
    }
    return candidate;
  }

  /** The dials that give a valid preset, in tenths from `wanted` back to no change. There is at least one. */
  private *validFrom(wanted: number, dialsAt: Quest['dialsAt']): Generator<Candidate> {
    let isAnyValid = false;
    for (let tenths = 10; tenths >= 0; tenths--) {
      const dial = wanted * (tenths / 10);
      const preset = this.flights.presetWith(movesAt(this.knobs, dialsAt(dial)));
      if (!preset) continue;
      isAnyValid = true;
      yield [dial, preset];
    }
    if (!isAnyValid) throw new Refusal('Fix the problems in Source before tuning.');
  }

  /**
   * Deaths are counted at both ends of the tolerance, not at the goal. Where obstacles stand far apart the
   * survival curve falls in steps, and half may be alive at the goal while the median lies a step away.
   */
  private trialOf(dial: number, lives: readonly Life[]): DialReading {
    const deadBy = (share: number): number =>
      lives.filter(({ died, seconds }) => died && seconds <= share * this.goal.seconds).length;
    return { dial, runs: lives.length, deaths: (deadBy(1 - TOLERANCE) + deadBy(1 + TOLERANCE)) / 2 };
  }

  /** Says which of the goal's speeds is being worked on, where there is a choice. */
  private stageAt(doing: string, speeds: readonly Speed[]): string {
    const { length } = this.goal.speeds;
    return speeds.length < length
      ? `${doing}, speed ${this.goal.speeds.indexOf(speeds[0]) + 1} of ${length}`
      : doing;
  }

  private missOf({ median }: Survival): number {
    return Math.abs((median.value ?? Infinity) / this.goal.seconds - 1);
  }
}
