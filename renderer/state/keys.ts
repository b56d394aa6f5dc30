import { isAvailable, perform, useActionList } from './actions';
import { shortcutsOf } from './shortcuts';

const isMac = navigator.userAgent.includes('Mac');
const KEY_NAMES: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

const TEXT_FIELD = 'input:not([type=checkbox], [type=color]), textarea, [contenteditable]';
const OVERLAY = '[role=dialog], [role=alertdialog], [role=menu]';
const CONTROL = 'button, a, input, select, summary, [role=button], [role=separator], [role=option]';

let focusCameByPointer = false;

export function keysOf(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/).map((key) => KEY_NAMES[key] ?? key);
}

/**
 * Whether a key press belongs to whatever has the focus. A button or list that was clicked does not keep
 * Space or the arrows, so they reach the workspace at once; one that was tabbed to does.
 */
export function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(`${TEXT_FIELD}, .monaco-editor, ${OVERLAY}, [data-dragging]`)) return true;
  const moves = /^(Arrow|Home|End|Page)/.test(key);
  const presses = key === ' ' || key === 'Enter';
  if (target.closest('[data-own-keys]')) return moves || presses;
  if (target.closest('[role=slider]')) return moves;
  if (focusCameByPointer) return false;
  if (target.closest('[role=tab]')) return moves;
  return (moves || presses) && target.closest(CONTROL) !== null;
}

export function listenForShortcuts(): void {
  window.addEventListener('pointerdown', () => (focusCameByPointer = true), { capture: true });
  // On the document, so that a game or a drag, which listen on the window, can keep a key from arriving.
  document.addEventListener('keydown', onKeyDown, { capture: true });
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Tab') focusCameByPointer = false;
  if (event.defaultPrevented) return;
  const { actions } = useActionList.getState();
  const [action] = shortcutsOf(event, isMac)
    .filter(
      (shortcut) =>
        !(shortcut.startsWith('Mod+') ? keepsOwnEditing(event.target, shortcut) : belongsToFocus(event)),
    )
    .flatMap(
      (shortcut) =>
        actions.findLast((offered) => offered.shortcut === shortcut && isAvailable(offered)) ?? [],
    );
  if (!action) return;
  event.preventDefault();
  // Monaco has an undo history of its own, which must never see these keys.
  if (event.key !== 'Escape') event.stopPropagation();
  // Leaving a field commits it, so that Save and the like act on what it shows.
  document.querySelector<HTMLElement>('[data-uncommitted]')?.blur();
  void perform(action);
}

/** Text that has not been committed to the document yet is undone by its own field. */
export function keepsOwnEditing(target: EventTarget | null, shortcut: string): boolean {
  const isUncommitted =
    target instanceof Element && target.matches(`[data-uncommitted], :is(${OVERLAY}) input`);
  return isUncommitted && /\+[ZY]$/.test(shortcut);
}
