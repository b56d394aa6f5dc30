import { getNodeValue } from 'jsonc-parser';
import { attempt } from '#shared/core/failure';
import { isEmbedded } from '#shared/files/dataUrl';
import { FORMAT_VERSION } from '#shared/preset/common';
import { setValues, valueAt, type Change } from '#shared/preset/edit';
import type { Path } from '#shared/preset/problems';
import { parseSyntax } from '#shared/preset/syntax';
import type { FileEntry } from '#shared/protocol';
import { callHost } from '../host/connection';
import { replaceText, useDocument } from '../state/document';
import { notify } from '../state/notices';
import { ask } from '../ui/Dialog';
import { choose, saveFiles } from './choose';
import { isDirty, useOpenFile } from './openFile';

let savesUnderWay = 0;

/** While it is, a change on disk may be our own. */
export function isSaving(): boolean {
  return savesUnderWay > 0;
}

let lastSave: Promise<unknown> = Promise.resolve();

/** Gives whether the document was saved. */
export function save(): Promise<boolean> {
  // Each waits for the one before, whose revision it has to name.
  const next = lastSave.then(() => {
    const { name, path, revision } = useOpenFile.getState();
    return path === undefined ? saveAs() : saveTo({ name, path }, revision);
  });
  lastSave = next.catch(() => undefined);
  return next;
}

export async function saveAs(): Promise<boolean> {
  const { name, path } = useOpenFile.getState();
  const target = await choose({
    title: 'Save preset',
    extensions: ['json', 'jsonc'],
    saveAs: name,
    ...(path && { near: path }),
  });
  return target !== undefined && saveTo(target);
}

/** Saves a variant of the open preset, with its art, and leaves the document as it is. */
export function saveCopy({ title, name, text }: Record<'title' | 'name' | 'text', string>): Promise<boolean> {
  return saveFiles({
    title,
    name,
    make: async (_, path) => ({ content: setValues(text, await carryArt(text, path)) }),
  });
}

/** Gives whether the document may now be closed, having asked if it has unsaved changes. */
export async function settleUnsaved(): Promise<boolean> {
  if (!isDirty()) return true;
  const answer = await ask({
    title: `Save the changes to ${useOpenFile.getState().name}?`,
    message: 'They will be lost if you do not save them.',
    answers: ['Save', "Don't save", 'Cancel'],
  });
  return answer === 'Save' ? save() : answer === "Don't save";
}

async function saveTo(target: FileEntry, revision?: string): Promise<boolean> {
  const { opened } = useDocument.getState();
  savesUnderWay++;
  try {
    const result = await attempt(() => write(target, revision));
    if (result.ok && result.value === 'saved') return true;
    const answer = await (result.ok
      ? ask({
          title: `${target.name} has changed on disk`,
          message: 'Another window or program has saved it. Overwriting would lose those changes.',
          answers: ['Save As', 'Overwrite', 'Cancel'],
        })
      : ask({
          title: `${target.name} could not be saved`,
          message: `${result.message} Nothing on disk was changed, and your work is still here.`,
          answers: ['Retry', 'Save As', 'Cancel'],
        }));
    // Shortcuts work behind a question, and another preset must never be saved in this one's place.
    if (useDocument.getState().opened !== opened) return false;
    if (answer === 'Retry') return await saveTo(target, revision);
    if (answer === 'Overwrite') return await saveTo(target);
    return answer === 'Save As' && (await saveAs());
  } finally {
    savesUnderWay--;
  }
}

async function write({ path }: FileEntry, revision?: string): Promise<'saved' | 'changed'> {
  const { text: shown, opened, upgraded } = useDocument.getState();
  const changes = await carryArt(shown, path);
  const text = changes.length > 0 ? setValues(shown, changes) : shown;
  const file = await callHost('savePresetFile', { path, text, revision });
  if (file === 'changed') return file;

  const now = useDocument.getState();
  if (now.opened !== opened) return 'saved';
  useOpenFile.setState(file, true);
  if (now.text === shown) replaceText('Keep the art with the preset', text);
  const embedded = changes.some(([, image]) => isEmbedded(image as string));
  useDocument.setState({ upgraded: false });
  const format = upgraded ? `, upgraded to format version ${FORMAT_VERSION}` : '';
  notify(
    `Saved ${file.name}${format}${embedded ? ', with its art embedded, as that is outside its folder' : ''}`,
  );
  return 'saved';
}

/** The edits that keep each image within reach of a preset saved at `to`. One that is missing stays as it is. */
async function carryArt(text: string, to: string): Promise<Change[]> {
  const { value: root } = parseSyntax(text);
  const json: unknown = root && getNodeValue(root);
  const owners: Path[] = [
    [],
    ...Object.keys(valueAt(json, ['biomes']) ?? []).map((index) => ['biomes', Number(index)]),
  ];
  const changes: Change[] = [];
  for (const path of owners.map((owner) => [...owner, 'tiles', 'tileset', 'image'])) {
    const image = valueAt(json, path);
    if (typeof image !== 'string' || isEmbedded(image)) continue;
    const carried = await attempt(() =>
      callHost('carryArt', { preset: useOpenFile.getState().path, image, to }),
    );
    if (carried.ok && carried.value !== image) changes.push([path, carried.value]);
  }
  return changes;
}
