// Reading and writing users' files, with limits and with failures put in plain words.
import { constants, createReadStream } from 'node:fs';
import { access, stat, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile as replaceFile } from 'atomically';
import { messageOf, Refusal } from '#shared/core/failure';
import { checkFileSize, LARGEST_FILE } from '#shared/files/limits';
import { decodeText } from '#shared/files/text';
import type { FileEntry } from '#shared/protocol';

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

/** Whatever happens, the file afterwards holds all of its old content or all of the new. */
export async function writeAtomically(path: string, content: string | Uint8Array): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/null, is written to and never replaced.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    // Replacing by rename would ignore a read-only file and bring back a deleted folder.
    await access(existing ? path : dirname(path), constants.W_OK);
    // Given anything but a stream, the library takes a write that a full disk cut short for a whole one.
    await replaceFile(path, Readable.from([content]), { timeout: 1000 });
  } catch (error) {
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
