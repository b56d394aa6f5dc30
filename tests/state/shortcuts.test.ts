import { expect, test } from 'vitest';
import { searchActions } from '../../renderer/state/search';
import { shortcutsOf } from '../../renderer/state/shortcuts';

const press = (key, code, held = '') => ({
  key,
  code,
  ...Object.fromEntries(['ctrl', 'meta', 'alt', 'shift'].map((name) => [`${name}Key`, held.includes(name)])),
});

test.each([
  ['American', press('s', 'KeyS', 'ctrl'), ['Mod+S']],
  ['American', press('?', 'Slash', 'shift'), ['?']],
  ['American', press(')', 'Digit0', 'shift'), [')']],
  ['American', press('3', 'Digit3', 'alt'), ['Alt+3']],
  ['American', press(' ', 'Space', 'shift'), ['Shift+Space']],
  ['Russian', press('ы', 'KeyS', 'ctrl'), ['Mod+Ы', 'Mod+S']],
  ['Russian', press('Я', 'KeyZ', 'ctrl shift'), ['Mod+Я', 'Mod+Shift+Z']],
  ['Russian', press('ъ', 'BracketRight'), ['Ъ', ']']],
  ['AZERTY', press('"', 'Digit3', 'ctrl'), ['Mod+"', 'Mod+3']],
  ['AZERTY', press('3', 'Digit3', 'ctrl shift'), ['Mod+3']],
  ['AZERTY', press('-', 'Digit6'), ['-', '6']],
  ['AZERTY', press('z', 'KeyW', 'ctrl'), ['Mod+Z']],
  ['AZERTY with AltGr', press(']', 'Minus', 'ctrl alt'), [']']],
  ['Dvorak', press('o', 'KeyS', 'ctrl'), ['Mod+O']],
  ['Dvorak', press(',', 'KeyW'), [',']],
  ['Colemak', press('r', 'KeyS'), ['R']],
])('on the %s layout, %j means %j', (_, event, shortcuts) => {
  expect(shortcutsOf(event, false)).toEqual(shortcuts);
});

test('on a Mac, ⌘ is Mod and a symbol may take Option', () => {
  expect(shortcutsOf(press('z', 'KeyZ', 'meta'), true)).toEqual(['Mod+Z']);
  expect(shortcutsOf(press('[', 'Digit5', 'alt'), true)[0]).toBe('[');
});

test.each([
  ['open', ['Open…', 'Open a copy', 'Close or open', 'Reopen', 'Mine']],
  ['SAVE ', ['Save', 'Save As…']],
  ['as save', ['Save As…']],
  ['paste', []],
])('the palette finds "%s", the closest first', (typed, found) => {
  const actions = [
    ['Previous speed', 'Terrain'],
    ['Copy biome', 'Parts of the preset'],
    ['Mine', 'Opened lately'],
    ['Reopen', 'File'],
    ['Close or open', 'File'],
    ['Open a copy', 'File'],
    ['Save As…', 'File'],
    ['Save', 'File'],
    ['Open…', 'File'],
  ].map(([label, group]) => ({ label, group }));
  expect(searchActions(actions, typed).map(({ label }) => label)).toEqual(found);
});
