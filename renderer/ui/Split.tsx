import { Fragment, type ReactNode } from 'react';
import { Group, Panel, Separator, type Layout } from 'react-resizable-panels';
import { readStored, writeStored } from '../host/stored';

export interface Pane {
  id: string;
  content: ReactNode;
  /** In pixels. The one pane without a size takes what is left. */
  size?: number;
  minSize?: number;
}

interface SplitProps {
  /** The sizes are remembered under this name. */
  id: string;
  vertical?: boolean;
  panes: readonly (Pane | false)[];
}

export function Split({ id, vertical, panes: offered }: SplitProps): ReactNode {
  const panes = offered.filter((pane) => pane !== false);
  const key = `layout:${id}:${panes.map((pane) => pane.id).join()}`;
  return (
    <Group
      id={id}
      orientation={vertical ? 'vertical' : 'horizontal'}
      defaultLayout={readStored<Layout | undefined>(key, undefined)}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction) writeStored(key, layout);
      }}
    >
      {panes.map(({ id: paneId, content, size, minSize = 160 }, index) => (
        <Fragment key={paneId}>
          {index > 0 && <Separator className="split-handle" aria-label="Resize panels" />}
          <Panel
            id={`${id}-${paneId}`}
            defaultSize={size}
            minSize={minSize}
            groupResizeBehavior={size ? 'preserve-pixel-size' : 'preserve-relative-size'}
            style={{ overflow: 'hidden' }}
          >
            {content}
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
