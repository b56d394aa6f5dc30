import { nextRow, openRiver, touchesLand } from '../kernel/river/river';
import { planRiver } from '../terrains/river/plan';
import type { RiverPreset } from '../terrains/river/schema';
import { listArt } from '../tiles/sets';
import { tilesetOf } from '../tiles/sheet';
import { checkSpeed, checkWhole } from './checks';
import type { River } from './types';

const MOST_BRIDGES = 10_000_000;

export function streamRiver(preset: RiverPreset, seed: number): River {
  const stream = openRiver(planRiver(preset, { objects: true, tiles: true }), seed, 0);
  const { columns, cell, rows, start } = stream.plan.frame;
  return {
    kind: 'river',
    seed,
    columns,
    cell,
    start,
    craft: { ...preset.craft },
    sheets: listArt(preset).map((art) => ({ ...tilesetOf(art) })),
    next() {
      const row = nextRow(stream);
      // A game may move its objects, and meets them again after `resumeAt`.
      return { ...row, objects: row.objects.map((object) => ({ ...object })) };
    },
    setSpeed: (speed) => void checkSpeed(preset, speed),
    resumeAt: (bridges) =>
      (stream.upcoming = checkWhole('The number of bridges', bridges, 0, MOST_BRIDGES) * rows),
    collides: ({ x, y, width, height }) => touchesLand(stream, Math.floor(x), Math.floor(y), width, height),
  };
}
