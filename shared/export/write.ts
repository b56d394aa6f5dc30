// Every export, for the command line and the window alike.
import { caveTerrain } from '../terrains/cave/terrain';
import { Refusal } from '../core/failure';
import { encodePng } from '../formats/png';
import type { JobContext } from '../jobs/context';
import { createRiver } from '../terrains/river/river';
import { riverTerrain } from '../terrains/river/terrain';
import { exportGodot } from './godot';
import { exportPage } from './html';
import { exportJson } from './json';
import { exportModule } from './module';
import type { Exported, ExportRequest, StretchRequest } from './request';
import { pictureOf } from './stretch';
import { caveMap } from './tiled/cave';
import { writeMap } from './tiled/map';
import { riverMap } from './tiled/river';

/** A terrain file is made in memory. A river's objects grow with its pixels, and its rows with its cells. */
const MOST_PIXELS = 10_000_000;
const MOST_CELLS = 32_000_000;

export async function writeExport(request: ExportRequest, { readKit }: JobContext): Promise<Exported> {
  const { preset } = request;
  switch (request.format) {
    case 'json':
      return { content: exportJson(request) };
    case 'js':
      return { content: await exportModule(request, readKit(`${preset.kind}.js`)) };
    case 'html':
      return { content: exportPage(request, readKit('game.js')) };
    case 'godot':
      return { content: exportGodot(request, readKit) };
    case 'terrain':
      return { content: `${JSON.stringify(terrainOf(request))}\n` };
    case 'png': {
      const picture = pictureOf(request);
      return { content: encodePng(picture), unmatched: picture.unmatched };
    }
    case 'tmj': {
      const map = preset.kind === 'cave' ? caveMap(preset, request) : riverMap(preset, request);
      return { ...writeMap(map, request.name), unmatched: map.unmatched };
    }
  }
}

function terrainOf({ preset, seed, speed, raw, from, to: length }: StretchRequest): object {
  if (from !== 0)
    throw new Refusal('A terrain file begins at the start. Only a picture or a map can begin later.');
  const longest =
    preset.kind === 'cave'
      ? MOST_PIXELS
      : Math.floor(Math.min(MOST_PIXELS / preset.cell, MOST_CELLS / preset.columns));
  if (length > longest) throw new Refusal(`A terrain file of this preset can be at most ${longest} long.`);
  if (preset.kind === 'cave') return caveTerrain(preset, { seed, speed, length, raw });
  return riverTerrain(createRiver(preset, seed, preset.guarantee.repair && !raw), length);
}
