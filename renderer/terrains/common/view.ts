// How the preview looks at the terrain. It outlives the component, so it survives a change of workspace.
import { create } from 'zustand';
import { documentStore } from '../../state/document';
import type { Camera, Point, Size } from '../../views/camera';

export type Mode = 'single' | 'speeds' | 'seeds' | 'memory' | 'compare';

export const STAGES = ['cost', 'path', 'widened', 'filleted', 'islands', 'tiles'] as const;
export type StageName = (typeof STAGES)[number];

export type Overlay = 'corridor' | 'route' | 'repairs' | 'labels' | 'objects' | 'arcs';

export interface View {
  /** Without a `zoom`, the terrain is fitted to the viewport. */
  camera: Omit<Camera, 'zoom'> & { zoom?: number };
  size: Size;
  mode: Mode;
  /** The step in the making of a river that is shown. */
  stage: StageName;
  scrolling: boolean;
  overlays: Record<Overlay, boolean>;
}

const OPENING = {
  camera: { along: 0, across: 0 },
  mode: 'single',
  stage: 'tiles',
  scrolling: false,
} as const;

const FIRST_VIEW: View = {
  ...OPENING,
  size: { width: 0, height: 0 },
  overlays: { corridor: true, route: true, repairs: true, labels: true, objects: true, arcs: false },
};

export const useView = documentStore<View>({
  fresh: (_, last = FIRST_VIEW) => ({ ...last, ...OPENING }),
  follow: (_, { preset }, before) => (preset.kind === before.preset.kind ? undefined : OPENING),
});

export function toggleOverlay(name: Overlay): void {
  useView.setState(({ overlays }) => ({ overlays: { ...overlays, [name]: !overlays[name] } }));
}

/** Where the pointer is over the preview, if it is. */
export const usePointer = create<{ point?: Point }>(() => ({}));
