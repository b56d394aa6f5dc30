// Caves with other games' physics and screens.
import { builtIn, tunnel } from './support';

/** A winding passage, in a screen `times` as large as 128 pixels. */
function winding(times: number, settings: object) {
  const wall = (row: number) => `${row * times} + sinewave(m, 0.5) + noise(2)`;
  const chunks = { pass: { params: { m: 0 }, roof: wall(22), floor: wall(104) } };
  const screen = { height: 128 * times, view: Math.round((128 * times * 16) / 9) };
  const shapes = [{ shape: 'pass(rand(4, 20))' }, { shape: 'pass(0 - rand(4, 20))' }];
  return tunnel({ ...screen, ...settings, chunks, biomes: { only: { chunks: shapes } } });
}

export const GAMES = {
  bird: builtIn('cave-pipes'),
  runner: builtIn('cave-runner'),
  dart: winding(5.625, {
    rate: 120,
    speeds: [3, 4],
    craft: { control: 'steer', width: 56, height: 36, steer: 2.5 },
    surfaces: { floor: 'slide', climb: 2 },
  }),
  helicopter: winding(8.4375, {
    rate: 50,
    speeds: [7, 9],
    craft: { width: 76, height: 59, gravity: 0.41, lift: 0.63, maxFall: 15, maxRise: 12 },
    game: { craftX: 400 },
  }),
};
