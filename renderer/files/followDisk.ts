import { attempt } from '#shared/core/failure';
import { upgrade } from '#shared/preset/upgrade';
import type { PresetFile } from '#shared/protocol';
import { callHost } from '../host/connection';
import { openDocument, useDocument } from '../state/document';
import { notify } from '../state/notices';
import { ask } from '../ui/Dialog';
import { isEdited, useOpenFile } from './openFile';
import { poll } from './poll';
import { isSaving } from './save';

/** Keeps the document in step with its file until the returned function is called. */
export function followDisk(path: string): () => void {
  let seenStamp: string | undefined | null = null;
  let declinedRevision: string | undefined;

  return poll(async (stopped) => {
    const stamp = await callHost('stampOf', path).catch(() => undefined);
    if (stamp === seenStamp) return;
    const known = useOpenFile.getState();
    const result = await attempt(() => callHost('readPresetFile', path));
    if (stopped() || isSaving() || known !== useOpenFile.getState()) return;
    seenStamp = stamp;

    if (!result.ok) {
      useOpenFile.setState({ lost: true });
      return notify(result.message, 'error');
    }
    const file = { ...result.value, text: upgrade(result.value.text) };
    if (file.revision === known.revision || file.text === useDocument.getState().text) {
      return useOpenFile.setState(file, true);
    }
    if (file.revision === declinedRevision) return;
    if (!isEdited() || (await wantsReload(file))) {
      if (!stopped()) reload(file, result.value.text);
    } else {
      declinedRevision = file.revision;
      useOpenFile.setState({ text: file.text, lost: false });
    }
  });
}

async function wantsReload({ name }: PresetFile): Promise<boolean> {
  const answer = await ask({
    title: `${name} has changed on disk`,
    message: 'You have unsaved changes here too. Reloading replaces them, and Undo brings them back.',
    answers: ['Keep mine', 'Reload'],
  });
  return answer === 'Reload';
}

function reload(file: PresetFile, written: string): void {
  openDocument.reload(file, written);
  notify(`Reloaded ${file.name}, which changed on disk`);
}
