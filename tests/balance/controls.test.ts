import { describe, expect, test } from 'vitest';
import { flyBatch, recordRun } from '#shared/balance/fly';
import { totalOf } from '#shared/balance/survival';
import { readInputs } from '#shared/game/inputs';
import { replay } from '#shared/game/run';
import { DOWN, LIFT, UP } from '#shared/playable/buttons';
import { PLAYER_NAMES, type Limits, type PlayerName } from '#shared/playable/players';
import { CaveGame } from '#shared/terrains/cave/game/game';
import { defaultSpeed } from '#shared/terrains/common/speeds';
import type { Preset } from '#shared/terrains/preset';
import { terrainOf } from '#shared/terrains/terrain';
import { FAIR_CAVES, fairCave } from './controls';
import { caveText, NO_LIMITS, read, withExpert } from './support';

const sortie = (preset: Preset, player: PlayerName) => ({
  preset,
  player,
  speed: defaultSpeed(preset),
  seed: 1,
});

const fly = (preset: Preset, player: PlayerName, runs: number, seconds: number) =>
  flyBatch({ ...sortie(preset, player), from: 0, to: runs, seconds }).lives;

function deathRate(...flight: Parameters<typeof fly>) {
  const { deaths, seconds } = totalOf(fly(...flight));
  return deaths / seconds;
}

test.each(Object.entries(FAIR_CAVES))('a player with no limits survives 19 runs in 20: %s', (name, text) => {
  // Physics as fine as these take most of the time, to repair.
  const seconds = name.includes('983') ? 6 : 30;
  expect(totalOf(fly(withExpert(read(text), NO_LIMITS), 'expert', 20, seconds)).deaths).toBeLessThanOrEqual(
    1,
  );
});

describe.each([
  'thrust at 1080p',
  'tap as a runner',
  'tap in a small cave',
  'steer in a small cave',
] as const)('%s', (name) => {
  const preset = fairCave(name);

  test('a better player dies less', () => {
    const [novice, average, expert] = PLAYER_NAMES.map((player) => deathRate(preset, player, 30, 20));
    expect(novice).toBeGreaterThan(average);
    expect(average).toBeGreaterThan(expert);
  });

  test('a death replays exactly in the real game', () => {
    const { run, crash } = fly(preset, 'novice', 5, 60).find(({ died }) => died)!;
    expect(replay(preset, recordRun({ ...sortie(preset, 'novice'), run }), Infinity).crashes).toEqual([
      crash,
    ]);
  });
});

describe.each(['tap in a small cave', 'steer in a small cave'] as const)('%s', (name) => {
  test.each<[keyof Limits, number, number]>([
    ['reaction', 0, 1000],
    ['timingError', 36, 120],
    ['actionRate', 7.7, 0.7],
    ['lookAhead', 100, 5],
  ])('a worse %s costs lives', (limit, better, worse) => {
    const preset = { ...fairCave(name), speeds: [2.5] };
    const rateWith = (value: number) =>
      deathRate(withExpert(preset, { ...preset.players.expert, [limit]: value }), 'expert', 30, 20);
    expect(rateWith(worse)).toBeGreaterThan(1.5 * rateWith(better));
  });
});

test('a player does not graze one pipe to be better placed for the next', () => {
  const preset = withExpert(fairCave('tap by the second, on a ramp'), NO_LIMITS);
  const { lives } = flyBatch({ ...sortie(preset, 'expert'), seed: 2, from: 38, to: 43 });
  expect(totalOf(lives).deaths).toBe(0);
});

test('a runner comes back to the floor between rocks', () => {
  const preset = { ...fairCave('tap as a runner'), ramp: undefined };
  const { options, inputs } = recordRun({ ...sortie(withExpert(preset, NO_LIMITS), 'expert'), run: 0 });
  const [game, nextButtons] = [new CaveGame(preset, options), readInputs(inputs)];
  let running = 0;
  while (game.tick < 1800) {
    game.step(nextButtons());
    running += Number(game.touching === 'floor');
  }
  expect(running / game.tick).toBeGreaterThan(0.4);
});

test.each(['thrust', 'tap'])(
  'with nothing in the way, a runner with %s lands and presses nothing more',
  (control) => {
    const preset = read(caveText('tunnel(100)', { craft: { control }, surfaces: { floor: 'slide' } }));
    const { inputs } = recordRun({ ...sortie(preset, 'novice'), run: 0 });
    expect(inputs.at(-2)).toBe(0);
    expect(inputs.at(-1)).toBeGreaterThan(60 * preset.rate);
  },
);

test('the same game is about as hard at every rate', () => {
  const [usual, ...others] = [60, 30, 50, 120].map((rate) => {
    const tick = 60 / rate;
    const craft = { gravity: 0.1 * tick ** 2, lift: 0.2 * tick ** 2, maxFall: 2 * tick, maxRise: 1.5 * tick };
    const preset = read(caveText('tunnel(56) + wave(10)', { rate, craft, speeds: [tick] }));
    return deathRate(preset, 'novice', 60, 20);
  });
  for (const other of others) expect(Math.abs(Math.log2(other / usual))).toBeLessThan(1);
});

test.each([
  ['thrust', [LIFT, LIFT, 0]],
  ['tap', [LIFT, LIFT, 0]],
  ['steer', [0, UP, DOWN]],
])('with %s, the button, Up and Down mean %j', (control, meant) => {
  const terrain = terrainOf(read(caveText('tunnel(60)', { craft: { control } })));
  expect([LIFT, UP, DOWN].map((down) => terrain.buttonsMeant(down))).toEqual(meant);
});
