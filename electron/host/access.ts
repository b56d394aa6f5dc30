import { dirname, resolve } from 'node:path';
import { Refusal } from '#shared/core/failure';
import { reallyLiesWithin } from './confine';

/** Which files a page may touch: those that the user named, and in `serve` those within its folder. */
export class Access {
  private readonly named = new Set<string>();

  constructor(readonly servedFolder?: string) {}

  /** For a path that came from the user and not from the page: a dialog, a drop or the command line. */
  grant(path: string): string {
    this.named.add(resolve(path));
    return resolve(path);
  }

  async allows(path: string): Promise<boolean> {
    if (this.named.has(path)) return true;
    const folder = this.servedFolder;
    // Only a path in normal form: in "link/../x" the system would follow the link before going up.
    if (folder === undefined || path !== resolve(path)) return false;
    return reallyLiesWithin(folder, path);
  }

  async check(path: string): Promise<string> {
    if (await this.allows(path)) return path;
    const place =
      this.servedFolder === undefined ? 'a file that you chose' : 'in the folder that is being served';
    throw new Refusal(`${path}: This is not ${place}.`);
  }

  /** Where a file's art is found. A path can be in reach while its folder is not, as the served folder's is. */
  async folderOf(file: string): Promise<string> {
    return this.named.has(file) ? dirname(file) : this.check(dirname(await this.check(file)));
  }

  /** A path from the host's own records. On the desktop the user chose it before; `serve` stays in its folder. */
  async recall(path: string): Promise<boolean> {
    if (this.servedFolder === undefined) this.grant(path);
    return this.allows(path);
  }
}
