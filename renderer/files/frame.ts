// The window around the page: its title, its native menus, and what happens when it is closed.
import { callHost, desktop } from '../host/connection';
import { perform, useActionList } from '../state/actions';
import { useDocument } from '../state/document';
import { keepsOwnEditing } from '../state/keys';
import { leaveDraft } from './drafts';
import { isDirty, useOpenFile } from './openFile';
import { settleUnsaved } from './save';

export function serveFrame(): void {
  describeWindow();
  useDocument.subscribe(describeWindow);
  useOpenFile.subscribe(describeWindow);
  if (desktop) serveDesktop(desktop);
  else window.addEventListener('beforeunload', (event) => isDirty() && event.preventDefault());
}

let described: string | undefined;

function describeWindow(): void {
  const { name, path } = useOpenFile.getState();
  const dirty = isDirty();
  const title = `${dirty ? '• ' : ''}${name} – Thalweg`;
  if (described === title + path) return;
  described = title + path;
  document.title = title;
  if (desktop) void callHost('describeWindow', { path, dirty });
}

function serveDesktop({ listen }: NonNullable<typeof desktop>): void {
  offerCommands();
  useActionList.subscribe(offerCommands);
  listen((event) => {
    const { actions } = useActionList.getState();
    const command = event.type === 'command' ? actions.findLast(({ id }) => id === event.id) : undefined;
    // On macOS the menu takes ⌘Z from a text field, which can then be told to undo or redo only like this.
    if (command?.shortcut && keepsOwnEditing(document.activeElement, command.shortcut)) {
      return void document.execCommand(command.id);
    }
    const action = event.type === 'close' ? { run: close } : command;
    // Leaving a field commits it, so that Save and the like act on what it shows.
    document.querySelector<HTMLElement>('[data-uncommitted]')?.blur();
    if (action) void perform(action);
  });
}

function offerCommands(): void {
  const commands = useActionList
    .getState()
    .actions.filter(({ alias, run }) => run && !alias)
    .map(({ id, label, group, shortcut }) => ({ id, label, group, shortcut }));
  void callHost('offerCommands', commands);
}

let askingToClose = false;
let stopAsking: (answer: 'unasked') => void;
const unasked = new Promise<'unasked'>((resolve) => (stopAsking = resolve));

/** For a page that can no longer show a question. Unsaved work stays in its recovery copy. */
export function closeWithoutAsking(): void {
  stopAsking('unasked');
}

async function close(): Promise<void> {
  if (askingToClose) return;
  askingToClose = true;
  const settled = await Promise.race([unasked, settleUnsaved()]).finally(() => (askingToClose = false));
  if (settled !== false) await leaveDraft(settled === true);
  await callHost('answerClose', settled !== false);
}
