import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { parse } from 'jsonc-parser';
import { Refusal } from '#shared/core/failure';
import { realLocation } from './confine';

/** Leaves out embedded art, and network paths, since on Windows even looking at one connects to it. */
const IMAGE_PATH = /"image"\s*:\s*("(?!data:|[\\/]{2})(?:[^"\\]|\\.){1,4096}")/g;

/** The files that a result is made from. Whatever writes the result asks here first. */
export class Inputs {
  private readonly paths = new Set<string>();

  add(path: string): void {
    this.paths.add(path);
  }

  /**
   * A preset or a rule set, with every image that it names, read or not. The text is searched and not
   * parsed, so that this also holds for one with errors.
   */
  addWithArt(path: string, text: string): void {
    this.add(path);
    for (const [, image] of text.matchAll(IMAGE_PATH)) {
      this.add(resolve(dirname(path), String(parse(image)).replaceAll('\\', '/')));
    }
  }

  /** Refuses an `output` that is one of them under any name. */
  async refuseToReplace(output: string): Promise<void> {
    const target = await realFile(await realLocation(output));
    if (target === undefined) return;
    for (const input of this.paths) {
      if ((await realFile(input)) !== target) continue;
      throw new Refusal(
        `${output}: The result is made from ${basename(input)}, and cannot replace it. Choose another name.`,
      );
    }
  }
}

/** Nothing for a device or a pipe, which writing does not replace. */
async function realFile(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() ? realpath(path).catch(() => undefined) : undefined;
}
