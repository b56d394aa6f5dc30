// The page's half of recovery: unsaved text goes to the host, which keeps it on disk.
import { attempt } from '#shared/core/failure';
import type { LostDraft } from '#shared/protocol';
import { callHost, useConnection } from '../host/connection';
import { oneAtATime } from '../host/oneAtATime';
import { useDocument } from '../state/document';
import { notify } from '../state/notices';
import { show } from './open';
import { isDirty, useOpenFile } from './openFile';
import { settleUnsaved } from './save';

const KEEP_EVERY_MS = 500;

const id = crypto.randomUUID();

function sendDraft(dirty: boolean): Promise<void> {
  const { name, path, revision } = useOpenFile.getState();
  const { text } = useDocument.getState();
  return callHost('keepDraft', { id, draft: dirty ? { name, path, revision, text } : undefined });
}

let abandoned = false;

/** Keeps the host's copy up to date until the returned function is called. */
export function keepDrafts(): () => void {
  let failed = false;
  const keep = oneAtATime(async () => {
    // Opening a preset changes two stores. Between the two, one file's text would be kept under another's name.
    await Promise.resolve();
    const result = await attempt(() => sendDraft(isDirty() && !abandoned));
    if (!result.ok && !failed)
      notify(`No recovery copy can be kept, so save often. ${result.message}`, 'error');
    failed = !result.ok;
    await new Promise((resolve) => setTimeout(resolve, KEEP_EVERY_MS));
  });
  const stops = [useDocument.subscribe(keep), useOpenFile.subscribe(keep), useConnection.subscribe(keep)];
  return () => stops.forEach((stop) => stop());
}

/** For a window that is closing with its work saved or given up. */
export async function abandonDraft(): Promise<void> {
  abandoned = true;
  await attempt(() => sendDraft(false));
}

/** Gives whether the draft became the document. */
export async function restoreDraft({ id: lostId, name, path, revision, text }: LostDraft): Promise<boolean> {
  if (!(await settleUnsaved())) return false;
  show({ name, path, revision }, text);
  // The old copy goes only once this window has one of its own.
  await sendDraft(true);
  await callHost('dropDraft', lostId);
  return true;
}
