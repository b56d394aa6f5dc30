import type { ReactNode } from 'react';
import type { Preset } from '#shared/terrains/preset';
import { Preview } from '../preview/Preview';
import { useActions } from '../state/actions';
import { useDocument } from '../state/document';
import { Split, type Pane } from '../ui/Split';
import { addBiomeAction, CLIPBOARD_KEYS, partActions, pasteAction, settingsAction } from '../editing/actions';
import { BiomeChart } from './chart/BiomeChart';
import { useClipboardKeys } from '../editing/clipboard';
import { PreviewHandles } from './handles/PreviewHandles';
import { Inspector } from '../inspector/Inspector';
import { Outline } from './outline/Outline';
import { partOf, useSelection } from '../editing/selection';

const PREVIEW = { id: 'preview', content: <Preview overlay={<PreviewHandles />} />, minSize: 240 };
const OUTLINE = { id: 'outline', content: <Outline />, minSize: 168 };
const CHART = { id: 'chart', content: <BiomeChart />, size: 176, minSize: 56 };
const INSPECTOR = { id: 'inspector', content: <Inspector />, size: 316, minSize: 288 };

// A cave is wide and leaves room for the chart under it. A river needs the whole height.
const PANES: Record<Preset['kind'], Pane[]> = {
  cave: [
    { ...OUTLINE, size: 216 },
    { id: 'centre', content: <Split id="cave-centre" vertical panes={[PREVIEW, CHART]} />, minSize: 480 },
    INSPECTOR,
  ],
  river: [
    {
      id: 'side',
      content: <Split id="river-side" vertical panes={[OUTLINE, { ...CHART, size: 240 }]} />,
      size: 330,
      minSize: 260,
    },
    { ...PREVIEW, minSize: 480 },
    INSPECTOR,
  ],
};

export function ComposeWorkspace(): ReactNode {
  const kind = useDocument(({ draft }) => draft.kind);
  return (
    <>
      <Split key={kind} id={`compose-${kind}`} panes={PANES[kind]} />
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
