import { basename, dirname, relative, resolve, sep } from 'node:path';
import { Refusal } from '#shared/core/failure';
import { embedPng } from '#shared/files/dataUrl';
import type { CallInput, CallOutput, PickedFile } from '#shared/protocol';
import type { Access } from './access';
import { locateArt, readPng } from './art';
import { reallyLiesWithin } from './confine';
import { readBytes, readText, stampOf } from './disk';
import { Inputs } from './inputs';

/**
 * The files that a preset draws on. It reaches those in its own folder by a relative path. One elsewhere,
 * or any while it is untitled, it names by absolute path, which works only if the user picked that file.
 */
export class PickedFiles {
  private readonly picked = new Set<string>();

  constructor(private readonly access: Access) {}

  async pick({ path, image, preset }: CallInput<'pickFile'>): Promise<PickedFile> {
    const file =
      image === undefined ? await this.access.check(path) : await this.locateNamed(path, image, preset);
    const bytes = await (image === undefined ? readBytes(file) : readPng(file));
    this.picked.add(file);
    return { name: basename(file), path: file, bytes, image: (await wayTo(file, preset)) ?? file };
  }

  async readArt({ preset, image, knownStamp }: CallInput<'readArt'>): Promise<CallOutput<'readArt'>> {
    const file = await this.locate(preset, image);
    const stamp = await stampOf(file);
    return stamp !== undefined && stamp === knownStamp ? 'unchanged' : { stamp, bytes: await readPng(file) };
  }

  /** Art that would be out of the saved preset's reach is embedded in it. */
  async carryArt({ preset, image, to }: CallInput<'carryArt'>): Promise<string> {
    const file = await this.locate(preset, image);
    if (preset && dirname(preset) === dirname(to) && !this.picked.has(image)) return image;
    return (await wayTo(file, to)) ?? embedPng(await readPng(file));
  }

  namedIn(text: string): string[] {
    return [...this.picked].filter((file) => text.includes(JSON.stringify(file)));
  }

  /** The files of the document that a window has open, as it stands and as it was last saved. */
  async inputsOf({ path, text }: CallInput<'writeFiles'>['source']): Promise<Inputs> {
    const inputs = new Inputs();
    for (const file of this.namedIn(text)) inputs.add(file);
    if (path === undefined) return inputs;
    inputs.addWithArt(await this.access.check(path), text);
    inputs.addWithArt(path, await readText(path).catch(() => ''));
    return inputs;
  }

  /** Takes back files that were picked before a crash. */
  async recall(files: string[]): Promise<void> {
    for (const file of files) if (await this.access.recall(file)) this.picked.add(file);
  }

  /** Art that a picked file names may be in that file's folder, or in the open preset's. */
  private async locateNamed(file: string, image: string, preset: string | undefined): Promise<string> {
    const folder = await this.access.folderOf(file);
    const way = await wayTo(resolve(folder, image.replaceAll('\\', '/')), preset);
    return way === undefined ? this.locate(file, image) : this.locate(preset, way);
  }

  private async locate(preset: string | undefined, image: string): Promise<string> {
    if (this.picked.has(image)) return image;
    if (preset === undefined) throw new Refusal(`This preset has no folder yet in which to find "${image}".`);
    return locateArt(await this.access.folderOf(preset), image);
  }
}

async function wayTo(file: string, preset: string | undefined): Promise<string | undefined> {
  if (preset === undefined) return undefined;
  const folder = dirname(preset);
  return (await reallyLiesWithin(folder, file)) ? relative(folder, file).replaceAll(sep, '/') : undefined;
}
