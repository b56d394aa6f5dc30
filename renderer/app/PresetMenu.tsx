import { ChevronDown, FileClock, FilePlus2, FolderOpen, Save, SaveAll } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { FileEntry } from '#shared/protocol';
import { TERRAIN_KINDS, type TerrainKind } from '#shared/terrains/common/facts';
import { chooseAndOpen, openPreset, openUntitled } from '../files/open';
import { useDirty, useOpenFile } from '../files/openFile';
import { save, saveAs } from '../files/save';
import { callHost, greeting } from '../host/connection';
import { useActions, type Action } from '../state/actions';
import { useDocument } from '../state/document';
import { editorOf } from '../terrains/table';
import { Button } from '../ui/Button';
import { Menu, type MenuItem } from '../ui/Menu';

function newActions(kind: TerrainKind): Omit<Action, 'group'>[] {
  const { starter, askForStarter } = editorOf(kind);
  const start = async (text: string | undefined): Promise<void> => {
    if (text !== undefined) await openUntitled('untitled.json', text);
  };
  const plain = { id: `new-${kind}`, label: `New ${kind}`, icon: FilePlus2, run: () => start(starter) };
  if (!askForStarter) return [plain];
  const run = (): Promise<void> => askForStarter().then(start);
  return [plain, { ...plain, id: `new-sized-${kind}`, label: `New full-size ${kind}…`, run }];
}

const fileActions: Action[] = [
  ...TERRAIN_KINDS.flatMap(newActions),
  { id: 'open', label: 'Open…', shortcut: 'Mod+O', icon: FolderOpen, run: chooseAndOpen },
  { id: 'save', label: 'Save', shortcut: 'Mod+S', icon: Save, run: save },
  { id: 'save-as', label: 'Save As…', shortcut: 'Mod+Shift+S', icon: SaveAll, run: saveAs },
].map((action) => ({ ...action, group: 'File' }));

const builtInActions: Action[] = greeting.builtIns.map(({ id, name, kind }) => ({
  id: `open-built-in-${id}`,
  label: `${name} (${id})`,
  group: 'Built-in presets',
  icon: editorOf(kind).icon,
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
