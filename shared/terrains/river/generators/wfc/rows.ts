// Mode `rows`, kept as a lesson: every row is valid by itself, and together they are no river.
import { createRandom } from '../../../../core/random';
import type { WfcBiome } from '../../biomes';
import { allLand } from '../../cells';
import type { Drawing, Plot } from '../../section';
import { CENTRE, learn } from './learn';
import { NEXT_ROW, pickTile, RIGHT, tilesBeside, tilesWhere } from './model';

/** Fills each row from left to right. Only its first cell is tied to the row before. */
export function drawWfcRows(plot: Plot, { sample }: Pick<WfcBiome, 'sample'>): Drawing {
  const { patterns, strict: model } = learn(sample);
  const random = createRandom(plot.key);
  const followers = patterns.map((_, tile) => tilesBeside(model, tile, RIGHT));
  let first = tilesWhere(model, () => true);
  let options = first;
  const cells = allLand(plot).map((_, at) => {
    const startsRow = at % plot.columns === 0;
    // The sample's edges run on outwards, so every tile has one that may follow it.
    const tile = pickTile(model, startsRow ? first : options, 0, random());
    if (startsRow) first = tilesBeside(model, tile, NEXT_ROW);
    options = followers[tile];
    return (patterns[tile] >> CENTRE) & 1;
  });
  return { cells };
}
