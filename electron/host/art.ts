import { resolve } from 'node:path';
import { Refusal } from '#shared/core/failure';
import { embeddedBytes, isEmbedded } from '#shared/files/dataUrl';
import { liesWithin, reallyLiesWithin } from './confine';
import { readBytes } from './disk';

/** Where a preset's image is. A shared preset must not reach a file outside its own folder. */
export async function locateArt(folder: string, image: string): Promise<string> {
  const path = resolve(folder, image.replaceAll('\\', '/'));
  // The path as written is judged first, since on Windows even looking at a network path connects to it.
  if (liesWithin(folder, path) && (await reallyLiesWithin(folder, path))) return path;
  throw new Refusal(
    `The image "${image}" is outside the preset's folder. Put it beside the preset or below it.`,
  );
}

/** The bytes of a tileset's `image`: a data: URL, or a path within `folder`. */
export async function readArt(folder: string, image: string): Promise<Uint8Array> {
  return isEmbedded(image) ? embeddedBytes(image) : readBytes(await locateArt(folder, image));
}
