import { expect, test } from 'vitest';
import { BUILTINS } from '#shared/terrains/cave/expression/builtins';
import { openCave } from '#shared/terrains/cave/open';
import { nextColumn } from '#shared/terrains/cave/standalone';
import { moduleOf } from '../export/exporting';
import { cave } from './caves';

const everyFunction = Object.values(BUILTINS).map(({ example }) => `${example} / 4`);
const biomes = {
  mixed: {
    speeds: [0.25, 2],
    chunks: [{ weight: 3, shape: `tunnel(${everyFunction.join(' + ')}, 40) % (1 - p)` }],
  },
  shut: {
    speeds: [1, 3],
    order: 'sequence',
    length: [2, 3],
    chunks: [
      { shape: 'walls(90, 30)' },
      { weight: 0, shape: 'wave()' },
      { shape: 'tunnel() + block(rand(0, 127), 0.5, 30, 76)' },
    ],
  },
};
const preset = cave([], { biomes, craft: { gravity: 0.15 } });

test('a module gives what the stream gives, through every function, repairs and changes of speed', async () => {
  const terrain = (await moduleOf(preset, {})).createTerrain({ seed: 5 });
  const stream = openCave(preset, { seed: 5, speed: 1 });
  expect([terrain.start, terrain.craft]).toEqual([stream.start, preset.craft]);
  for (const speed of [1, 3, 0.5, 1.75]) {
    terrain.setSpeed(speed);
    stream.setSpeed(speed);
    expect(Array.from({ length: 700 }, () => terrain.next())).toEqual(
      Array.from({ length: 700 }, () => nextColumn(stream)),
    );
  }
  for (const speed of [0, NaN, 3.01])
    expect(() => terrain.setSpeed(speed)).toThrow(`No biome for speed ${speed}`);
});
