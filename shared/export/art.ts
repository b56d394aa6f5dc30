// The art that goes into an export.
import { messageOf, Refusal } from '../core/failure';
import { embedPng, isEmbedded } from '../files/dataUrl';
import type { Preset } from '../preset/preset';
import type { RiverPreset } from '../terrains/river/schema';
import type { Tileset } from '../tiles/schema';
import { listArt, type Art } from '../tiles/sets';
import { openSheet, tilesetOf, type Sheet } from '../tiles/sheet';
import type { ExportFormat, GeneratorRequest } from './request';

type Files = GeneratorRequest['art'];

/** The files on disk that an export will take in. The user is told of each. */
export function imagesNeeded(preset: Preset, format: ExportFormat): string[] {
  if (preset.kind === 'cave' || format === 'js' || format === 'terrain') return [];
  const images = listArt(preset).flatMap((art) =>
    typeof art === 'string' || isEmbedded(art.image) ? [] : [art.image],
  );
  return [...new Set(images)];
}

/** In the order of `listArt`. */
export function openSheets(preset: RiverPreset, files: Files): Sheet[] {
  return listArt(preset).map((art) => openNamedSheet(art, files));
}

/** Decoding it first means that nothing but a picture can be carried into an export. */
export function embeddedTileset(art: Art, files: Files): Required<Tileset> {
  const { columns } = openNamedSheet(art, files);
  const { image, ...grid } = tilesetOf(art);
  return { ...grid, columns, image: isEmbedded(image) ? image : embedPng(files.get(image)!) };
}

function openNamedSheet(art: Art, files: Files): Sheet {
  try {
    return openSheet(art, (path) => files.get(path)!);
  } catch (error) {
    const { image } = tilesetOf(art);
    throw new Refusal(`${isEmbedded(image) ? 'The embedded image' : image}: ${messageOf(error)}`);
  }
}
