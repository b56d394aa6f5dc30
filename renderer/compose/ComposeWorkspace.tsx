import type { ReactNode } from 'react';
import { Preview } from '../preview/Preview';
import { useActions } from '../state/actions';
import { Split } from '../ui/Split';
import {
  addBiomeAction,
  CLIPBOARD_KEYS,
  libraryAction,
  partActions,
  pasteAction,
  settingsAction,
} from './actions';
import { BiomeChart } from './chart/BiomeChart';
import { useClipboardKeys } from './clipboard';
import { PreviewHandles } from './handles/PreviewHandles';
import { Inspector } from './inspector/Inspector';
import { Outline } from './outline/Outline';
import { partOf, useSelection } from './selection';

export function ComposeWorkspace(): ReactNode {
  const centre = [
    { id: 'preview', content: <Preview overlay={<PreviewHandles />} />, minSize: 240 },
    { id: 'chart', content: <BiomeChart />, size: 176, minSize: 56 },
  ];
  const panes = [
    { id: 'outline', content: <Outline />, size: 216, minSize: 168 },
    { id: 'centre', content: <Split id="compose-centre" vertical panes={centre} />, minSize: 480 },
    { id: 'inspector', content: <Inspector />, size: 316, minSize: 288 },
  ];
  return (
    <>
      <Split id="compose" panes={panes} />
      <Commands />
    </>
  );
}

/** On its own, so that a change of selection does not render the panels again. */
function Commands(): null {
  const part = partOf(useSelection());
  const selected = part ? partActions(part) : [];
  useActions([addBiomeAction, libraryAction, ...selected, pasteAction, settingsAction, ...CLIPBOARD_KEYS]);
  useClipboardKeys(part);
  return null;
}
