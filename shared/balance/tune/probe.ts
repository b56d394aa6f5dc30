// Learns which way is easier for the knobs of which that is not plain, by flying them all at once.
import type { Speed } from '../../core/course';
import { hash } from '../../kernel/random';
import type { PlayerName } from '../../playable/players';
import type { Direction, Knob } from '../../terrains/common/knobs';
import { totalOf, type Lifetime } from '../survival';
import { movesAt } from './knobs';
import type { TrialFlights } from './trialFlights';

/** Each round turns every knob one way or the other, and is flown again with all of them reversed. */
const ROUNDS = 16;
const RUNS = 12;
const TURN = 0.3;
const SECONDS = 60;
/** A knob whose effect is under this many standard errors is left alone. */
const CLEAR = 1.3;

export const PROBE_RUNS = 2 * ROUNDS * RUNS;

export async function findDirections(
  flights: TrialFlights,
  knobs: readonly Knob[],
  player: PlayerName,
  speeds: readonly Speed[],
): Promise<Knob[]> {
  const sides = knobs.map(() => ({ up: [] as Lifetime[], down: [] as Lifetime[] }));
  for (let round = 0; round < ROUNDS; round++) {
    const signs = knobs.map((_, index): Direction => (hash(hash(0, round), index) & 1 ? 1 : -1));
    const signed = knobs.map((knob, index) => ({ ...knob, easier: signs[index] }));
    for (const turn of [TURN, -TURN]) {
      const preset = flights.presetWith(movesAt(signed, { common: turn }));
      const lives = preset
        ? await flights.fly(preset, player, [speeds[round % speeds.length]], RUNS, SECONDS)
        : [];
      sides.forEach((side, index) => side[signs[index] * turn > 0 ? 'up' : 'down'].push(...lives));
    }
  }
  return knobs.map((knob, index) => ({ ...knob, easier: saferOf(sides[index].up, sides[index].down) }));
}

function saferOf(up: Lifetime[], down: Lifetime[]): Direction {
  const [high, low] = [up, down]
    .map(totalOf)
    .map(({ deaths, seconds }) => ({ deaths: deaths + 0.5, seconds: seconds + 0.01 }));
  const gain = Math.log(low.deaths / low.seconds / (high.deaths / high.seconds));
  const error = Math.sqrt(1 / high.deaths + 1 / low.deaths);
  return Math.abs(gain) > CLEAR * error ? (Math.sign(gain) as Direction) : 0;
}
