// What the in-page file chooser sees, and the writing of exports.
import { lstat, readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { Refusal } from '#shared/core/failure';
import type { CallInput, CallOutput, FileEntry, Listing } from '#shared/protocol';
import type { Access } from './access';
import { entryFor, exists, readBytes, refuseFor, writeAtomically } from './disk';
import type { Inputs } from './inputs';

const byName = new Intl.Collator('en', { numeric: true });

export async function listFolder(
  access: Access,
  { folder, near }: CallInput<'listFolder'>,
): Promise<Listing> {
  const root = access.servedFolder;
  if (root === undefined) throw new Refusal('No folder is being served.');
  const startsNear =
    near !== undefined && (await access.allows(dirname(near))) && (await exists(dirname(near)));
  const here = await access.check(folder ?? (startsNear ? dirname(near) : root));

  const listing: Listing = { trail: trailTo(here, root), folders: [], files: [] };
  const entries = await readdir(here, { withFileTypes: true }).catch(refuseFor(here));
  for (const entry of entries.sort((a, b) => byName.compare(a.name, b.name))) {
    const path = join(here, entry.name);
    if (
      entry.name.startsWith('.') ||
      (entry.isSymbolicLink() && !(await access.allows(path).catch(() => false)))
    )
      continue;
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry;
    if (target.isDirectory()) listing.folders.push(entryFor(path));
    if (target.isFile()) listing.files.push(entryFor(path));
  }
  return listing;
}

function trailTo(folder: string, root: string): FileEntry[] {
  return [...(folder.length > root.length ? trailTo(dirname(folder), root) : []), entryFor(folder)];
}

export async function locate(
  access: Access,
  { folder, name }: CallInput<'locate'>,
): Promise<CallOutput<'locate'>> {
  const path = await access.check(resolve(folder, name));
  return { ...entryFor(path), exists: await exists(path) };
}

export async function writeFiles(
  access: Access,
  inputs: Inputs,
  request: Omit<CallInput<'writeFiles'>, 'source'>,
): Promise<string[]> {
  const folder = dirname(await access.check(request.path));
  const beside = request.beside.map(({ name, content }) => ({ name, content, path: join(folder, name) }));
  const changed: typeof beside = [];
  const inTheWay: string[] = [];
  for (const file of beside) {
    // On the desktop, choosing the target is leave to write beside it.
    if (access.servedFolder !== undefined) await access.check(file.path);
    const old = await readBytes(file.path).catch(() => undefined);
    if (old?.equals(Buffer.from(file.content))) continue;
    changed.push(file);
    if (await lstat(file.path).catch(() => undefined)) inTheWay.push(file.name);
  }
  for (const { path } of [...changed, request]) await inputs.refuseToReplace(path);
  if (inTheWay.length > 0 && !request.replace) return inTheWay;
  for (const { path, content } of [...changed, request]) await writeAtomically(path, content);
  return [];
}
