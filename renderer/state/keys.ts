import { isAvailable, perform, useActionList } from './actions';

const isMac = navigator.userAgent.includes('Mac');
const KEY_NAMES: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

const TEXT_FIELD = 'input:not([type=checkbox], [type=color]), textarea, select, [contenteditable]';
const OVERLAY = '[role=dialog], [role=alertdialog], [role=menu]';
const CONTROL = 'button, a, input, summary, [role=button], [role=separator], [role=option]';

let focusCameByPointer = false;

export function keysOf(shortcut: string): string[] {
  return shortcut.split(/\+(?!$)/).map((key) => KEY_NAMES[key] ?? key);
}

/**
 * Whether a key press belongs to whatever has the focus. A button that was clicked does not keep Space or
 * the arrows, so they reach the workspace at once; one that was tabbed to does.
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

export function listenForShortcuts(): () => void {
  const listeners = new AbortController();
  const options = { capture: true, signal: listeners.signal };
  window.addEventListener('pointerdown', () => (focusCameByPointer = true), options);
  window.addEventListener('keydown', onKeyDown, options);
  return () => listeners.abort();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Tab') focusCameByPointer = false;
  const shortcut = shortcutOf(event);
  if (shortcut.startsWith('Mod+') ? keepsOwnEditing(event, shortcut) : belongsToFocus(event)) return;
  const { actions } = useActionList.getState();
  const action = actions.findLast((offered) => offered.shortcut === shortcut && isAvailable(offered));
  if (!action) return;
  event.preventDefault();
  // Monaco has an undo history of its own, which must never see these keys.
  if (event.key !== 'Escape') event.stopPropagation();
  // Leaving a field commits it, so that Save and the like act on what it shows.
  document.querySelector<HTMLElement>('[data-uncommitted]')?.blur();
  void perform(action);
}

/** Text that has not been committed to the document yet is undone by its own field. */
function keepsOwnEditing({ target }: KeyboardEvent, shortcut: string): boolean {
  const isUncommitted =
    target instanceof Element && target.matches(`[data-uncommitted], :is(${OVERLAY}) input`);
  return isUncommitted && /\+[ZY]$/.test(shortcut);
}

function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  // Whether a symbol takes Shift depends on the keyboard, so it does not count.
  const isSymbol = /^[^A-Z]$/.test(name);
  return [(isMac ? metaKey : ctrlKey) && 'Mod', altKey && 'Alt', shiftKey && !isSymbol && 'Shift', name]
    .filter(Boolean)
    .join('+');
}
