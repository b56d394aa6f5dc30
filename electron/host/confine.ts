import { readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from '#shared/core/failure';

/** As many as Linux follows. */
const MOST_LINKS = 40;

/**
 * The path, then where each symbolic link from it leads, even to a file that does not exist yet. The
 * folders in each are real ones.
 */
export async function* followLinks(path: string): AsyncGenerator<string> {
  let next = path;
  for (let links = 0; links <= MOST_LINKS; links++) {
    const folder = await realFolder(dirname(next));
    const here = join(folder, basename(next));
    yield here;
    const link = await readlink(here).catch(() => undefined);
    if (link === undefined) return;
    // Not `resolve`, which would take ".." from the path as written, and not from where a link in it leads.
    next = isAbsolute(link) ? link : folder + sep + link;
  }
  throw new Refusal(`${path}: Its symbolic links go round in a circle.`);
}

/** Where a path really leads, even if its last parts do not exist yet. */
export async function realLocation(path: string): Promise<string> {
  let location = path;
  for await (const step of followLinks(path)) location = step;
  return location;
}

async function realFolder(folder: string): Promise<string> {
  const parent = dirname(folder);
  return realpath(folder).catch(async () =>
    parent === folder ? resolve(folder) : join(await realFolder(parent), basename(folder)),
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
