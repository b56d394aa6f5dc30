// People's recorded runs, put on the same footing as the simulated ones.
import { TICKS_PER_SECOND } from '../core/numbers';
import { readInputs } from '../game/inputs';
import type { Recording } from '../game/recording';
import { fingerprintOf } from '../playable/fingerprint';
import type { Preset } from '../terrains/preset';
import { terrainOf } from '../terrains/terrain';
import { LIMIT_SECONDS } from './fly';
import type { PlayerName } from '../playable/players';
import type { Series } from './study';
import { totalOf, type Lifetime } from './survival';

/** The part of one life that was flown at one speed and could have ended it. It is a death only if it did. */
export interface Stint extends Lifetime {
  speed: number;
}

const LIMIT_TICKS = LIMIT_SECONDS * TICKS_PER_SECOND;
/** A longer run is read only this far. */
const LONGEST_REPLAY = 15 * LIMIT_TICKS;

/**
 * A run that was flown on this preset is replayed, to share out its time among the speeds of the ladder.
 * Of any other, only the times of its crashes are known, and they count at the speed it started at.
 */
export function stintsOf(preset: Preset, recording: Recording): Stint[] {
  const canReplay = recording.options.speed === undefined && recording.rules === fingerprintOf(preset);
  return (canReplay ? replayed(preset, recording) : reported(preset, recording))
    .filter(({ ticks }) => ticks > 0)
    .map((stint) => (stint.ticks > LIMIT_TICKS ? { ...stint, ticks: LIMIT_TICKS, died: false } : stint));
}

function replayed(preset: Preset, { options, inputs, outcome }: Recording): Stint[] {
  const game = terrainOf(preset).createGame(options);
  const nextButtons = readInputs(inputs);
  const stints: Stint[] = [];
  const life = new Map<number, Stint>();
  while (!game.over && game.tick < Math.min(outcome.ticks, LONGEST_REPLAY)) {
    if (game.crash) life.clear();
    game.step(nextButtons());
    if (game.shield > 0) continue;
    const { speed } = game;
    if (!life.has(speed)) life.set(speed, stints[stints.push({ speed, ticks: 0, died: false }) - 1]);
    life.get(speed)!.ticks++;
    life.get(speed)!.died = game.crash !== undefined;
  }
  return stints;
}

function reported(preset: Preset, { options, outcome: { crashes, ticks } }: Recording): Stint[] {
  const speed = typeof options.speed === 'number' ? options.speed : terrainOf(preset).startingSpeed;
  const ends = [...crashes.map(({ tick }) => tick), ticks];
  return ends.map((end, life) => ({
    speed,
    ticks: end - (ends[life - 1] ?? 0),
    died: life < crashes.length,
  }));
}

/** Fewer deaths than this, in less than one full run's time, say too little. */
const ENOUGH_DEATHS = 3;

/** The player whose deaths per tick, speed by speed, make these stints likeliest. Absent without enough of them. */
export function mostAlike(stints: readonly Stint[], series: readonly Series[]): PlayerName | undefined {
  const flown = series.filter(({ lives }) => lives.length > 0);
  const players = [...new Set(flown.map(({ player }) => player))];
  const isShared = (speed: number): boolean =>
    flown.filter((one) => one.speed === speed).length === players.length;
  const comparable = stints.filter(({ speed }) => isShared(speed));
  const { deaths, ticks } = totalOf(comparable);
  if (players.length === 0 || (deaths < ENOUGH_DEATHS && ticks < LIMIT_TICKS)) return undefined;

  const likelihood = new Map(players.map((player) => [player, 0]));
  for (const { player, speed, lives } of flown) {
    const model = totalOf(lives);
    // Half a death keeps a player who has never died from being ruled out by a single one.
    const rate = (model.deaths + 0.5) / model.ticks;
    const seen = totalOf(comparable.filter((stint) => stint.speed === speed));
    likelihood.set(player, likelihood.get(player)! + seen.deaths * Math.log(rate) - seen.ticks * rate);
  }
  return players.reduce((best, player) => (likelihood.get(player)! > likelihood.get(best)! ? player : best));
}
