import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Where a path really leads, with symbolic links followed, even if its last parts do not exist yet. */
async function realLocation(path: string): Promise<string> {
  const absolute = resolve(path);
  const parent = dirname(absolute);
  return realpath(absolute).catch(async () =>
    parent === absolute ? absolute : join(await realLocation(parent), basename(absolute)),
  );
}

/** Compares the paths as they are written. */
export function liesWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** The path as written is judged first, since on Windows even looking at a network path connects to it. */
export async function reallyLiesWithin(folder: string, path: string): Promise<boolean> {
  return liesWithin(folder, path) && liesWithin(await realLocation(folder), await realLocation(path));
}
