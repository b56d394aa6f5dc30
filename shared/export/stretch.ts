// A stretch of terrain as the pictures and maps need it.
import { CHUNK_WIDTH, type Chunk } from '../terrains/cave/chunk';
import { openCave, readChunk } from '../terrains/cave/open';
import { paintCave, REACH, sceneryOf, type PlainCave } from '../terrains/cave/paint';
import type { CavePreset } from '../terrains/cave/schema';
import { chunksOver, joinChunks } from '../terrains/cave/stretch';
import { Refusal } from '../core/failure';
import type { Picture } from '../formats/png';
import { createRiver } from '../terrains/river/river';
import type { RiverPreset } from '../terrains/river/schema';
import { readStretch, type RiverStretch } from '../terrains/river/stretch';
import { paintRiver } from '../tiles/picture';
import { tileRiver, type RiverTiles } from '../tiles/river';
import type { Sheet } from '../tiles/sheet';
import { countUnmatched } from '../tiles/tiling';
import { openSheets } from './art';
import type { Exported, StretchRequest } from './request';

const LARGEST_PICTURE = 100_000_000;

export interface TiledStretch {
  /** With a row more at each end, which the rules see. */
  river: RiverStretch;
  tiles: RiverTiles;
  sheets: Sheet[];
  /** Pixels to a cell: the art's own, or the largest if the biomes' sheets differ. */
  size: number;
}

export function tileStretch(preset: RiverPreset, { seed, raw, from, to, art }: StretchRequest): TiledStretch {
  const sheets = openSheets(preset, art);
  const size = Math.max(...sheets.map((sheet) => sheet.tileSize));
  checkPictureSize(preset.columns * size, (to - from) * size);
  const around = { from: Math.max(0, from - 1), to: to + 1 };
  const river = readStretch(createRiver(preset, seed, preset.guarantee.repair && !raw), around, true);
  return { river, tiles: tileRiver(preset, seed, river, { from, to }), sheets, size };
}

/** Holds whole chunks, reaching as far to each side as the painter looks. */
export function caveColumns(preset: CavePreset, { seed, speed, raw, from, to }: StretchRequest): PlainCave {
  checkPictureSize(to - from, preset.height);
  const [first, end] = chunksOver({ from: from - CHUNK_WIDTH, to: to + REACH });
  // Repair depends on the whole flight so far, so the stream is read from its start.
  const stream = openCave(preset, { seed, speed, raw });
  for (let index = 0; index < first; index++) readChunk(stream);
  const chunks: Chunk[] = Array.from({ length: end - first }, () => readChunk(stream));
  const spans = chunks.map(({ index, run }) => ({
    from: index * CHUNK_WIDTH,
    to: (index + 1) * CHUNK_WIDTH,
    biome: run.biome.name,
  }));
  return { ...joinChunks(chunks, first), spans };
}

export function pictureOf(request: StretchRequest): Picture & Pick<Exported, 'unmatched'> {
  const { preset, from, to } = request;
  if (preset.kind === 'cave') return paintCave(sceneryOf(preset, caveColumns(preset, request)), { from, to });
  const { tiles, sheets, size } = tileStretch(preset, request);
  const view = { columns: { from: 0, to: preset.columns }, rows: { from, to }, size };
  return { ...paintRiver([tiles], sheets, view), unmatched: countUnmatched(tiles) };
}

function checkPictureSize(width: number, height: number): void {
  if (width * height <= LARGEST_PICTURE) return;
  const limit = `${LARGEST_PICTURE / 1e6} million pixels`;
  throw new Refusal(
    `That stretch is ${width}×${height} pixels, and the limit is ${limit}. Take a shorter one.`,
  );
}
