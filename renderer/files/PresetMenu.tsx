import { ChevronDown, FileClock, FilePlus2, FolderOpen, Mountain, Save, SaveAll, Waves } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { CAVE_STARTER } from '#shared/terrains/cave/compose/starter';
import type { FileEntry } from '#shared/protocol';
import { RIVER_STARTER } from '#shared/terrains/river/starter';
import { callHost, greeting } from '../host/connection';
import { useActions, type Action } from '../state/actions';
import { useDocument } from '../state/document';
import { Button } from '../ui/Button';
import { Menu, type MenuItem } from '../ui/Menu';
import { chooseAndOpen, openPreset, openUntitled } from './open';
import { useDirty, useOpenFile } from './openFile';
import { save, saveAs } from './save';

const fileActions: Action[] = [
  {
    id: 'new-cave',
    label: 'New cave',
    icon: FilePlus2,
    run: () => openUntitled('untitled.json', CAVE_STARTER),
  },
  {
    id: 'new-river',
    label: 'New river',
    icon: FilePlus2,
    run: () => openUntitled('untitled.json', RIVER_STARTER),
  },
  { id: 'open', label: 'Open…', shortcut: 'Mod+O', icon: FolderOpen, run: chooseAndOpen },
  { id: 'save', label: 'Save', shortcut: 'Mod+S', icon: Save, run: save },
  { id: 'save-as', label: 'Save As…', shortcut: 'Mod+Shift+S', icon: SaveAll, run: saveAs },
].map((action) => ({ ...action, group: 'File' }));

const builtInActions: Action[] = greeting.builtIns.map(({ id, name, kind }) => ({
  id: `open-built-in-${id}`,
  label: `${name} (${id})`,
  group: 'Built-in presets',
  icon: kind === 'cave' ? Mountain : Waves,
  run: () => openPreset({ builtIn: id }),
}));

/** The preset's name in the top bar, and under it everything to do with files. */
export function PresetMenu(): ReactNode {
  const { name: fileName, path } = useOpenFile();
  const name = useDocument(({ draft }) => draft.name) || fileName;
  const dirty = useDirty();
  const recentActions = useRecentActions(path);
  useActions([...fileActions, ...builtInActions, ...recentActions]);

  const items = [fileActions, builtInActions, recentActions].flatMap((group, index): MenuItem[] =>
    index > 0 && group.length > 0 ? ['separator', ...group] : group,
  );
  const trigger = (
    <Button
      look="quiet"
      className="preset-name"
      aria-label={`File: ${name}${dirty ? ', unsaved' : ''}`}
      title={path}
    >
      <span className="truncate">{name}</span>
      {dirty && <span className="warning">•</span>}
      <ChevronDown className="muted" />
    </Button>
  );
  return <Menu trigger={trigger} items={items} />;
}

function useRecentActions(openPath: string | undefined): Action[] {
  const [files, setFiles] = useState<FileEntry[]>([]);
  useEffect(() => void callHost('recentFiles', undefined).then(setFiles), [openPath]);
  const others = files.filter(({ path }) => path !== openPath);
  return others.map(({ name, path }) => ({
    id: `open-recent-${path}`,
    label: others.some((other) => other.name === name && other.path !== path) ? path : name,
    group: 'Recent files',
    icon: FileClock,
    run: () => openPreset({ path }),
  }));
}
