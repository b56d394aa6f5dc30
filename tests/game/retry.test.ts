import { expect, test } from 'vitest';
import { FASTER, FIRE, INVINCIBLE, LEFT } from '#shared/playable/buttons';
import { readRuns, writeRuns } from '#shared/game/recording';
import { replay, Run } from '#shared/game/run';
import { CaveGame } from '#shared/terrains/cave/game/game';
import { RiverGame } from '#shared/terrains/river/game/game';
import { autopilot, chaseCoins } from './pilots';
import { builtIn, canal, flyUntil, tunnel } from './support';

const cave = builtIn('cave');
/** Boosts at every other coin, and so climbs and falls often. */
const restless = { ...cave, game: { ...cave.game, combo: 2, missCost: 0, slowTicks: 200 } };

/** Is carried as far as `distance` and then, at the first moment on the top rung with no shield, lets go. */
function crashOnTheLadder(seed: number, distance: number) {
  const game = new CaveGame(restless, { seed });
  const isThere = () => game.distance > distance && game.speed === cave.speeds.at(-1) && !game.shield;
  flyUntil(game, () => chaseCoins(game) | INVINCIBLE, isThere);
  flyUntil(
    game,
    () => 0,
    () => game.crash,
  );
  return game;
}

const chunksOn = ({ screen }: CaveGame) =>
  [
    ...new Set(screen.chunks.map(({ index, biome, shape, speed }) => [index, biome, shape, speed].join())),
  ].sort();

test.each([
  [1, 0],
  [2, 3000],
  [3, 12_000],
])('seed %d, beyond %d px: a retry meets the same chunks at the same speed, unshielded', (seed, distance) => {
  const crashed = crashOnTheLadder(seed, distance);
  const edited = { ...restless, game: { ...restless.game, combo: 1, slowTicks: 60 } };
  // A second edit before flying changes nothing more.
  const options = new CaveGame(edited, crashed.carryOn()).carryOn();
  const retry = new CaveGame(edited, { ...options, invincible: true });
  expect([retry.distance, retry.speed]).toEqual([crashed.distance - 120 * crashed.speed, crashed.speed]);
  while (retry.distance < crashed.distance) {
    retry.step(chaseCoins(retry));
    if (retry.tick > 61 && retry.distance < crashed.distance)
      expect([retry.shield, retry.speed]).toEqual([0, crashed.speed]);
  }
  expect([chunksOn(retry), retry.terrainSpeed]).toEqual([chunksOn(crashed), crashed.terrainSpeed]);
});

test('a retry is saved, read and replayed like any run, even on a shorter ladder', () => {
  const shorter = { ...restless, speeds: cave.speeds.slice(0, 2) };
  const run = new Run(shorter, crashOnTheLadder(1, 0).carryOn());
  expect(run.game.speed).toBe(shorter.speeds[1]);
  while (!run.game.over) run.step(0);
  const [read] = readRuns(writeRuns('Retry', [run.record()])).value!.runs;
  expect(replay(shorter, read, Infinity).record()).toEqual(run.record());
});

test("a river's retry has lost its shield by the spot, however it is flown", () => {
  const crashed = new RiverGame(canal({ speeds: [0.5, 1, 4] }), { seed: 1 });
  flyUntil(crashed, autopilot, () => crashed.distance > 300);
  flyUntil(
    crashed,
    () => LEFT,
    () => crashed.crash,
  );
  const retry = new RiverGame(crashed.preset, crashed.carryOn());
  flyUntil(
    retry,
    () => FIRE | FASTER,
    () => retry.distance >= crashed.distance - 20,
  );
  expect([retry.tick < 90, retry.shield]).toEqual([true, 0]);
});

test.each([tunnel(), canal()])('in a $kind, invincibility comes and goes within one run', (preset) => {
  const run = new Run(preset, { seed: 1 });
  while (run.game.score === 0) run.step(autopilot(run.game));
  const { score } = run.game;
  expect(run.assisted).toBe(false);
  for (let tick = 0; tick < 300; tick++) run.step(LEFT | INVINCIBLE);
  // It is against a wall by now, so it is given time to get clear.
  for (let tick = 0; tick < 30; tick++) run.step(LEFT);
  expect([run.crashes, run.assisted, run.game.score >= score]).toEqual([[], true, true]);
  expect(replay(preset, run.record(), run.game.tick).record()).toEqual(run.record());
});
