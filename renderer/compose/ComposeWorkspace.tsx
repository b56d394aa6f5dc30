import type { ReactNode } from 'react';
import { addBiomeAction, CLIPBOARD_KEYS, partActions, pasteAction, settingsAction } from '../editing/actions';
import { useClipboardKeys } from '../editing/clipboard';
import { partOf, useSelection } from '../editing/selection';
import { Inspector } from '../inspector/Inspector';
import { Preview } from '../preview/Preview';
import { useActions } from '../state/actions';
import { useDocument } from '../state/document';
import type { ComposePanes } from '../terrains/common/editor';
import { editorOf } from '../terrains/table';
import { Split } from '../ui/Split';
import { BiomeChart } from './chart/BiomeChart';
import { Outline } from './outline/Outline';

const PANES: ComposePanes = {
  preview: { id: 'preview', content: <Preview withHandles />, minSize: 240 },
  outline: { id: 'outline', content: <Outline />, minSize: 168 },
  chart: { id: 'chart', content: <BiomeChart />, size: 176, minSize: 56 },
  inspector: { id: 'inspector', content: <Inspector />, size: 316, minSize: 288 },
};

export function ComposeWorkspace(): ReactNode {
  const kind = useDocument(({ draft }) => draft.kind);
  return (
    <>
      <Split key={kind} id={`compose-${kind}`} panes={editorOf(kind).arrange(PANES)} />
      <Commands />
    </>
  );
}

/** On its own, so that a change of selection does not render the panels again. */
function Commands(): null {
  const part = partOf(useSelection());
  const selected = part ? partActions(part) : [];
  useActions([addBiomeAction, ...selected, pasteAction, settingsAction, ...CLIPBOARD_KEYS]);
  useClipboardKeys(part);
  return null;
}
