// What the built-in presets' hashes leave out: repairs, coins, objects, tiles and changes of speed. If a stored
// hash changes, so has terrain that users may have shipped: update it only on purpose, and say so in the changelog.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTerrain } from '#shared/runtime/index';
import { caveText } from '../cave/caves';
import { BUILT_INS, hashOf, SEED } from './hashes';

const texts = {
  ...Object.fromEntries(BUILT_INS.map((name) => [name, readFileSync(`presets/${name}.json`, 'utf8')])),
  'a cave of cliffs and rocks': caveText(
    ['tunnel(rand(0, 100), 24)', 'tunnel() + block(rand(0, 127), 0.5, 40, 72)'],
    { blend: 0 },
  ),
  'a river of noise': JSON.stringify({
    version: 2,
    kind: 'river',
    biomes: [{ name: 'noise', generator: 'wfc', mode: 'rows' }],
  }),
};

test.each(Object.keys(texts))('all that the runtime gives of %s stays as it is', (name) => {
  const terrain = createTerrain(texts[name], { seed: SEED });
  const slices = [1, 2, 1.5].flatMap((speed) => {
    terrain.setSpeed(speed);
    return Array.from({ length: terrain.kind === 'cave' ? 1500 : 150 }, () => terrain.next());
  });
  expect(hashOf(slices)).toMatchSnapshot();
});
