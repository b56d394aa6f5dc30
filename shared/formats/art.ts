// The art that goes into an export.
import { messageOf, Refusal } from '../core/failure';
import { namesOf } from '../core/names';
import { embedPng, isEmbedded } from '../files/dataUrl';
import type { RiverPreset } from '../terrains/river/schema';
import { idOf } from '../tiles/compile';
import type { Tileset } from '../tiles/schema';
import { artOf, listArt, rulesOf, type Art } from '../tiles/sets';
import { openSheet, tileOrigin, tilesetOf, type Sheet } from '../tiles/sheet';
import type { ArtFiles } from './format';

/** The images that are files, and not embedded or built in. */
export function imageFilesOf(preset: RiverPreset): string[] {
  const images = listArt(preset).map((art) => tilesetOf(art).image);
  return [...new Set(images.filter((image) => !isEmbedded(image)))];
}

/** A tile that its sheet lacks would be a hole in the user's game. */
export function refuseMissingTiles(preset: RiverPreset, files: ArtFiles): void {
  const [arts, sheets] = [listArt(preset), openSheets(preset, files)];
  for (const biome of namesOf(preset.biomes)) {
    const art = artOf(preset, biome);
    const sheet = sheets[arts.indexOf(art)];
    const named = new Set(rulesOf(preset, biome).rules.flatMap((rule) => rule.tiles.map(idOf)));
    const missing = [...named].filter((id) => !tileOrigin(sheet, id)).sort((a, b) => a - b);
    if (missing.length === 0) continue;
    throw new Refusal(
      `${nameOf(art)} lacks ${missing.length} of the ${named.size} tiles that the rules of biome ` +
        `${JSON.stringify(biome)} name, starting with tile ${missing[0]}. ` +
        'In Tiles, choose a larger sheet or change the rules.',
    );
  }
}

/** In the order of `listArt`. */
export function openSheets(preset: RiverPreset, files: ArtFiles): Sheet[] {
  return listArt(preset).map((art) => openNamedSheet(art, files));
}

/** Decoding it first means that nothing but a picture can be carried into an export. */
export function embeddedTileset(art: Art, files: ArtFiles): Required<Tileset> {
  const { columns } = openNamedSheet(art, files);
  const { image, ...grid } = tilesetOf(art);
  return { ...grid, columns, image: isEmbedded(image) ? image : embedPng(files.get(image)!) };
}

function openNamedSheet(art: Art, files: ArtFiles): Sheet {
  try {
    return openSheet(art, (path) => files.get(path)!);
  } catch (error) {
    throw new Refusal(`${nameOf(art)}: ${messageOf(error)}`);
  }
}

function nameOf(art: Art): string {
  if (typeof art === 'string') return 'The built-in sheet';
  return isEmbedded(art.image) ? 'The embedded image' : art.image;
}
