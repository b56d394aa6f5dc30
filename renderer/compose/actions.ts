import { ClipboardPaste, Copy, CopyPlus, LibraryBig, Pencil, Plus, Settings2, Trash2 } from 'lucide-react';
import { create } from 'zustand';
import { NOUNS, type Part } from '#shared/compose/parts';
import type { Action } from '../state/actions';
import { useDocument } from '../state/document';
import { select } from '../state/session';
import { canPaste, copy, paste } from './clipboard';
import { duplicate, newBiome, remove } from './commands';

const group = 'Compose';

export const NAME_FIELD = 'part-name';

export const useLibraryOpen = create<boolean>(() => false);

export const addBiomeAction: Action = {
  id: 'add-biome',
  label: 'Add a biome',
  group,
  icon: Plus,
  run: newBiome,
};

export const libraryAction: Action = {
  id: 'add-chunk',
  label: 'Add a chunk',
  group,
  icon: LibraryBig,
  enabled: () => useDocument.getState().draft.kind === 'cave',
  run: () => useLibraryOpen.setState(true, true),
};

export const settingsAction: Action = {
  id: 'preset-settings',
  label: 'Preset settings',
  group,
  icon: Settings2,
  run: () => select({ kind: 'preset' }),
};

export const pasteAction: Action = {
  id: 'paste-part',
  label: 'Paste a biome or chunk',
  group,
  icon: ClipboardPaste,
  enabled: canPaste,
  run: () => paste(),
};

/** The browser handles these keys, so they are only listed. */
export const CLIPBOARD_KEYS: Action[] = [
  { id: 'copy-key', label: 'Copy a biome or chunk', group, shortcut: 'Mod+C' },
  { id: 'paste-key', label: 'Paste it into any preset', group, shortcut: 'Mod+V' },
];

export function partActions(part: Part): Action[] {
  const noun = NOUNS[part.family];
  // Later, once a menu or the palette has given the focus back to where it was.
  const focusName = (): unknown => setTimeout(() => document.getElementById(NAME_FIELD)?.focus(), 50);
  return [
    { id: 'rename-part', label: `Rename ${noun}`, group, icon: Pencil, shortcut: 'F2', run: focusName },
    {
      id: 'duplicate-part',
      label: `Duplicate ${noun}`,
      group,
      icon: CopyPlus,
      shortcut: 'Mod+D',
      run: () => duplicate(part),
    },
    { id: 'copy-part', label: `Copy ${noun} for another preset`, group, icon: Copy, run: () => copy(part) },
    { id: 'delete-part', label: `Delete ${noun}`, group, icon: Trash2, run: () => remove(part) },
  ];
}
