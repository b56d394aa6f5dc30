// Which shortcut a key press means, on any keyboard layout.

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What an American keyboard has at the places where others have letters of their own. */
const SYMBOLS: Record<string, string | undefined> = {
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Comma: ',',
  Period: '.',
};

/**
 * The shortcuts that a press may mean, the likelier first. A key counts as what it types. It also counts as its
 * place where that could not otherwise be pressed: on a letter of another alphabet, or on AZERTY's digits.
 */
export function shortcutsOf(press: Press, isMac: boolean): string[] {
  const { key, code, shiftKey } = press;
  const names = [key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key];
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const place = /^Key([A-Z])$/.exec(code)?.[1] ?? SYMBOLS[code];
  if (digit && !shiftKey) names.push(digit);
  if (place && /^[^ -~]$/u.test(key)) names.push(place);
  return [...new Set(names)].map((name) => withModifiers(name, press, isMac));
}

function withModifiers(name: string, { ctrlKey, metaKey, altKey, shiftKey }: Press, isMac: boolean): string {
  // Whether a symbol takes Shift, Option or AltGr depends on the keyboard, so they do not count.
  const ignoresShift = /^[^A-Z]$/.test(name);
  const ignoresAlt = /^[^A-Z\d]$/.test(name);
  // Windows reports AltGr as Ctrl with Alt.
  const isMod = isMac ? metaKey : ctrlKey && !(altKey && ignoresAlt);
  return [isMod && 'Mod', altKey && !ignoresAlt && 'Alt', shiftKey && !ignoresShift && 'Shift', name]
    .filter(Boolean)
    .join('+');
}
