// Caves with other games' physics and screens.
import { tunnelJson } from './support';

const pipes = (top: string, gap: number, wide: number, height: number) => [
  { x: '40', y: '0', width: `${wide}`, height: top },
  { x: '40', y: '1', width: `${wide}`, height: `${height - gap} - ${top}` },
];

function game(settings: object, chunks: object, shapes: string[]) {
  const biomes = {
    only: { order: 'sequence', length: [60, 60], chunks: shapes.map((shape) => ({ shape })) },
  };
  return tunnelJson({ ...settings, chunks, biomes });
}

/** A winding passage, in a screen `times` as large as 128 pixels. */
function winding(times: number, settings: object) {
  const wall = (row: number) => `${row * times} + wave + noise(${times})`.replace('wave', 'sinewave(m, 0.5)');
  const chunks = { pass: { params: { m: 0 }, roof: wall(22), floor: wall(104) } };
  const screen = { height: 128 * times, view: Math.round((128 * times * 16) / 9) };
  return game({ ...screen, ...settings }, chunks, ['pass(rand(4, 20))', 'pass(0 - rand(4, 20))']);
}

export const GAMES = {
  bird: game(
    {
      rate: 30,
      view: 288,
      height: 512,
      speeds: [4],
      craft: { control: 'tap', width: 34, height: 24, gravity: 1, impulse: 9, maxFall: 10 },
      surfaces: { roof: 'slide' },
      guarantee: { hold: 3 },
    },
    {
      sky: { roof: '0', floor: '400' },
      gate: { params: { top: 150 }, roof: '0', floor: '0', rocks: pipes('top', 110, 52, 400) },
    },
    ['sky()', 'sky()', 'sky() + gate(rand(100, 190))'],
  ),
  runner: game(
    {
      view: 600,
      height: 150,
      speeds: [6],
      ramp: { from: 6, to: 13, over: 100 },
      craft: { control: 'tap', width: 44, height: 47, gravity: 0.6, impulse: 10, maxFall: 12 },
      surfaces: { roof: 'slide', floor: 'slide', climb: 4 },
    },
    {
      flat: { roof: '0', floor: '138 + sinewave(3, 1)' },
      post: { roof: '0', floor: '0', rocks: [{ x: '40', y: '1', width: '16', height: '30' }] },
    },
    ['flat()', 'flat()', 'flat()', 'flat() + post()'],
  ),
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
