// Reading and writing users' files, with limits and with failures put in plain words.
import { randomUUID } from 'node:crypto';
import { constants, createReadStream } from 'node:fs';
import { access, open, stat, unlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { messageOf, Refusal } from '#shared/core/failure';
import { checkFileSize, LARGEST_FILE } from '#shared/files/limits';
import { decodeText } from '#shared/files/text';
import type { FileEntry } from '#shared/protocol';
import { realLocation } from './confine';

/** On Windows a virus scanner holds a new file for a moment, and a rename fails meanwhile. */
const RENAME_PATIENCE_MS = 7500;

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'There is no such folder.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The file is larger than this system allows.',
  EBUSY: 'Another program is using the file.',
  ELOOP: 'Its symbolic links go round in a circle.',
  ENAMETOOLONG: 'The name is too long.',
};

/** For `catch`: turns a failure of the file system into a refusal that names the file and the cause. */
export function refuseFor(path: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
  };
}

export async function readBytes(path: string, limit = LARGEST_FILE): Promise<Buffer> {
  checkFileSize(path, (await stat(path).catch(refuseFor(path))).size, limit);
  // A pipe has no size to ask for, so the read itself stops one byte past the limit.
  const bytes = Buffer.concat(await createReadStream(path, { end: limit }).toArray().catch(refuseFor(path)));
  checkFileSize(path, bytes.length, limit);
  return bytes;
}

export async function readText(path: string, limit = LARGEST_FILE): Promise<string> {
  return decodeText(await readBytes(path, limit), path);
}

/**
 * Whatever happens, the file afterwards holds all of its old content or all of the new. `confirm` runs at
 * the last moment, and keeps the old by throwing. The libraries for this catch every signal to tidy up,
 * which leaves a busy command deaf to Ctrl+C.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  confirm?: () => Promise<void>,
): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  // A device or a pipe, such as /dev/null, is written to and never replaced.
  if (old && !old.isFile()) return writeFile(path, content).catch(refuseFor(path));
  const target = await realLocation(path);
  const temporary = join(dirname(target), `.thalweg-${randomUUID()}.tmp`);
  try {
    // The folder as it is written must exist, so that "missing/../name" and "name/" are refused as the system refuses them.
    await access(path.endsWith('/') ? path : dirname(path));
    // A rename would replace even a read-only file.
    if (old) await access(target, constants.W_OK);
    const file = await open(temporary, 'wx', old?.mode);
    try {
      await file.writeFile(content);
      // Some disks have no owners or modes to keep.
      if (old) await Promise.allSettled([file.chown(old.uid, old.gid), file.chmod(old.mode)]);
      await file.sync();
    } finally {
      await file.close();
    }
    await confirm?.();
    // Not graceful-fs, which tries again only if the target does not exist.
    await stubborn.retry.rename({ timeout: RENAME_PATIENCE_MS })(temporary, target);
  } catch (error) {
    await unlink(temporary).catch(() => undefined);
    refuseFor(path)(error);
  }
}

export async function exists(path: string): Promise<boolean> {
  return stat(path).then(Boolean, () => false);
}

/** Differs after any change to the file, a replacement by rename included. Absent if there is no file. */
export async function stampOf(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found && [found.ino, found.size, found.mtimeMs, found.ctimeMs].join();
}

export function entryFor(path: string): FileEntry {
  return { name: basename(path) || path, path };
}
