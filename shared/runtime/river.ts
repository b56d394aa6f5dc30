import { nextRow, openRiver, touchesLand } from '../kernel/river/river';
import { allowedSpeeds } from '../preset/speeds';
import { planRiver } from '../terrains/river/plan';
import type { RiverPreset } from '../terrains/river/schema';
import { listArt } from '../tiles/sets';
import { tilesetOf } from '../tiles/sheet';
import { checkBox, checkSpeed, checkWhole, MOST_BRIDGES } from './checks';
import type { River } from './types';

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
    setSpeed: (speed) => void checkSpeed(speed, allowedSpeeds(preset)),
    resumeAt: (bridges) =>
      (stream.upcoming = checkWhole('The number of bridges', bridges, 0, MOST_BRIDGES) * rows),
    collides(box) {
      checkBox(box);
      return touchesLand(stream, Math.floor(box.x), Math.floor(box.y), box.width, box.height);
    },
  };
}
