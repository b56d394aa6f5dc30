// Choosing files: in a native dialog on the desktop, and in the page's own under `serve`.
import { create } from 'zustand';
import type { CallInput, Choice, FileEntry, PickedFile } from '#shared/protocol';
import { callHost, desktop } from '../host/connection';
import { useDocument } from '../state/document';
import { notify } from '../state/notices';
import { ask } from '../ui/Dialog';
import { useOpenFile } from './openFile';

export interface Choosing extends Choice {
  settle(file: FileEntry | undefined): void;
}

export const useChoosing = create<{ choosing?: Choosing }>(() => ({}));

let lastChosen: string | undefined;

export async function choose(request: Choice): Promise<FileEntry | undefined> {
  const choice = { near: lastChosen ?? useOpenFile.getState().path, ...request };
  const file = await (desktop ? callHost('chooseNatively', choice) : chooseInPage(choice));
  lastChosen = file?.path ?? lastChosen;
  return file;
}

function chooseInPage(choice: Choice): Promise<FileEntry | undefined> {
  useChoosing.getState().choosing?.settle(undefined);
  return new Promise((resolve) => {
    const settle = (file: FileEntry | undefined): void => {
      useChoosing.setState({ choosing: undefined });
      resolve(file);
    };
    useChoosing.setState({ choosing: { ...choice, settle } });
  });
}

/** Asks for a file and reads it. Gives `undefined` if the user cancels. */
export async function pickFile(
  request: Pick<Choice, 'title' | 'extensions'>,
): Promise<PickedFile | undefined> {
  const file = await choose(request);
  return file && readPicked(file.path);
}

export function readPicked(path: string, image?: string): Promise<PickedFile> {
  return callHost('pickFile', { path, image, preset: useOpenFile.getState().path });
}

/** The PNG that a picked file names, such as an imported rule set's sheet, if it is in that file's folder. */
export async function pickArtOf({ path }: PickedFile, image: string): Promise<PickedFile | undefined> {
  return path === undefined ? undefined : readPicked(path, image).catch(() => undefined);
}

type Written = Pick<CallInput<'writeFiles'>, 'content'> & Partial<Pick<CallInput<'writeFiles'>, 'beside'>>;

interface SaveRequest {
  title: string;
  /** The name to suggest, with its extension. */
  name: string;
  /** Makes the content, once the target's name is known, and any files that go beside it. */
  make(name: string, path: string): Written | Promise<Written>;
}

/** Asks where to write an export, writes it and says so. Gives whether it was written. */
export async function saveFiles({ title, name, make }: SaveRequest): Promise<boolean> {
  const target = await choose({ title, saveAs: name, extensions: name.split('.').slice(1).slice(-1) });
  if (!target) return false;
  const { content, beside = [] } = await make(target.name, target.path);
  const source = { path: useOpenFile.getState().path, text: useDocument.getState().text };
  const write = (replace: boolean): Promise<string[]> =>
    callHost('writeFiles', { path: target.path, content, beside, replace, source });

  const inTheWay = await write(false);
  if (inTheWay.length > 0) {
    const answer = await ask({
      title: `Replace ${inTheWay.join(', ')}?`,
      message: `${target.name} needs a file of this name beside it, and a different one is already there.`,
      answers: ['Cancel', 'Replace'],
    });
    if (answer !== 'Replace') return false;
    await write(true);
  }
  notify(`Saved ${[target, ...beside].map((file) => file.name).join(' and ')}`);
  return true;
}
