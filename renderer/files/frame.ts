// The window around the page: its title, its native menus, and what happens when it is closed.
import { useEffect } from 'react';
import { callHost, desktop } from '../host/connection';
import { perform, useActionList } from '../state/actions';
import { abandonDraft } from './drafts';
import { isDirty, useDirty, useOpenFile } from './openFile';
import { settleUnsaved } from './save';

export function useFrame(): void {
  const { name, path } = useOpenFile();
  const dirty = useDirty();
  useEffect(() => {
    document.title = `${dirty ? '• ' : ''}${name} – Thalweg`;
    if (desktop) void callHost('describeWindow', { path, dirty });
  }, [name, path, dirty]);
  useEffect(() => (desktop ? serveDesktop(desktop) : guardTab()), []);
}

function guardTab(): () => void {
  const askFirst = (event: Event): void => {
    if (isDirty()) event.preventDefault();
  };
  window.addEventListener('beforeunload', askFirst);
  return () => window.removeEventListener('beforeunload', askFirst);
}

function serveDesktop({ listen }: NonNullable<typeof desktop>): () => void {
  offerCommands();
  const stopOffering = useActionList.subscribe(offerCommands);
  const stopListening = listen((event) => {
    const { actions } = useActionList.getState();
    const action = event.type === 'close' ? { run: close } : actions.findLast(({ id }) => id === event.id);
    // Leaving a field commits it, so that Save and the like act on what it shows.
    document.querySelector<HTMLElement>('[data-uncommitted]')?.blur();
    if (action) void perform(action);
  });
  return () => [stopOffering, stopListening].forEach((stop) => stop());
}

function offerCommands(): void {
  const commands = useActionList
    .getState()
    .actions.filter(({ alias, run }) => run && !alias)
    .map(({ id, label, group, shortcut }) => ({ id, label, group, shortcut }));
  void callHost('offerCommands', commands);
}

let askingToClose = false;

async function close(): Promise<void> {
  if (askingToClose) return;
  askingToClose = true;
  const mayClose = await settleUnsaved().finally(() => (askingToClose = false));
  if (mayClose) await abandonDraft();
  await callHost('answerClose', mayClose);
}
