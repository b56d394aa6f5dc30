import { Fragment, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';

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

export function Split({ id, vertical, panes }: SplitProps): ReactNode {
  return (
    <Group id={id} orientation={vertical ? 'vertical' : 'horizontal'}>
      {panes
        .filter((pane) => pane !== false)
        .map(({ id: paneId, content, size, minSize = 160 }, index) => (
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
