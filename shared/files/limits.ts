import { Refusal } from '../core/failure';

const MEGABYTE = 2 ** 20;

/** Room for a large sheet of art embedded as a data: URL. */
export const LARGEST_PRESET = 16 * MEGABYTE;
/** As base64 it grows by a third. */
export const LARGEST_EMBEDDED_ART = 10 * MEGABYTE;
/** Any other file that is read: a terrain, an image, another editor's project. */
export const LARGEST_FILE = 128 * MEGABYTE;

export function checkFileSize(name: string, size: number, limit: number): void {
  if (size > limit)
    throw new Refusal(`${name}: The file is larger than the limit of ${limit / MEGABYTE} MB.`);
}
