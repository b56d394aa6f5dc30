import { tileRow } from '../kernel/tiles/tiling';
import { rowToText } from '../terrains/river/cells';
import { touchesLand } from '../terrains/river/flight';
import { createRiver } from '../terrains/river/river';
import type { RiverPreset } from '../terrains/river/schema';
import { lookupOf } from '../tiles/compile';
import { artOf, listArt, rulesOf } from '../tiles/sets';
import { tilesetOf } from '../tiles/sheet';
import { checkSpeed, checkWhole } from './checks';
import type { River } from './types';

const MOST_BRIDGES = 10_000_000;

export function streamRiver(preset: RiverPreset, seed: number): River {
  const river = createRiver(preset, seed);
  const { columns, cell, rows } = river;
  const arts = listArt(preset);
  let nextRow = 0;

  return {
    kind: 'river',
    seed,
    columns,
    cell,
    start: river.start,
    craft: { ...preset.craft },
    sheets: arts.map((art) => ({ ...tilesetOf(art) })),
    next() {
      const index = nextRow++;
      const { biome, bridge, objects, index: section } = river.section(Math.floor(index / rows));
      const cells = river.row(index)!;
      const lookup = lookupOf(rulesOf(preset, biome));
      return {
        index,
        row: rowToText(cells),
        biome,
        bridge: index === bridge.row,
        section,
        objects: objects.filter(({ y }) => Math.floor(y / cell) === index).map((object) => ({ ...object })),
        tiles: tileRow(lookup, seed, index, river.row(index + 1), cells, river.row(index - 1)),
        sheet: arts.indexOf(artOf(preset, biome)),
      };
    },
    setSpeed: (speed) => void checkSpeed(preset, speed),
    resumeAt: (bridges) => (nextRow = checkWhole('The number of bridges', bridges, 0, MOST_BRIDGES) * rows),
    collides: ({ x, y, width, height }) => touchesLand(river, Math.floor(x), Math.floor(y), width, height),
  };
}
