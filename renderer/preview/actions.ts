import { Focus, Gamepad2, Maximize, Pause, Play, Route, ZoomIn, ZoomOut } from 'lucide-react';
import { byName } from '#shared/core/names';
import type { Preset } from '#shared/terrains/preset';
import { playFrom, watchRoute } from '../state/playRequests';
import { useActions, type Action } from '../state/actions';
import { useDocument } from '../state/document';
import { useSession } from '../state/session';
import { lookAt, page, showMode, stepZoom, zoomToFit } from './model/navigate';
import { usePlan } from './model/plan';
import { selectNeighbour } from './model/selection';
import { useSoloed } from './model/solo';
import { partLength } from './terrain/parts';
import { STAGES, useView, type Mode, type Overlay } from './model/view';

type Kind = Preset['kind'];

export const MODES: { value: Mode; label: string; only?: Kind }[] = [
  { value: 'single', label: 'One seed' },
  { value: 'speeds', label: 'Each speed' },
  { value: 'seeds', label: 'Twelve seeds' },
  { value: 'memory', label: 'Memory', only: 'cave' },
  { value: 'compare', label: 'Compare', only: 'river' },
];

export const OVERLAYS: { name: Overlay; label: string; hint: string; shortcut?: string; only?: Kind }[] = [
  {
    name: 'corridor',
    label: 'Corridor',
    hint: 'Where the flight can still be finished from.',
    shortcut: 'C',
  },
  { name: 'route', label: 'Route', hint: 'One way through, with the margin and hold.', shortcut: 'V' },
  { name: 'repairs', label: 'Repairs', hint: 'What repair opened, over the terrain as drawn.' },
  { name: 'labels', label: 'Labels', hint: "Biomes' names, and the register of each lfsr block." },
  { name: 'objects', label: 'Objects', hint: 'Bridges, depots, enemies and scenery.', only: 'river' },
];

export const DISTANCE_FIELD = 'Go to distance';
const ARROW_SHARE = 0.2;

export type PreviewActions = Record<
  'scroll' | 'zoomIn' | 'zoomOut' | 'fit' | 'solo' | 'watch' | 'play',
  Action
>;

export function offeredFor<Item extends { only?: Kind }>(kind: Kind, items: Item[]): Item[] {
  return items.filter(({ only = kind }) => only === kind);
}

export function toggleOverlay(name: Overlay): void {
  useView.setState(({ overlays }) => ({ overlays: { ...overlays, [name]: !overlays[name] } }));
}

/** Offers the preview's keys and commands, and gives those that have a button. */
export function usePreviewActions(): PreviewActions {
  const kind = useDocument(({ preset }) => preset.kind);
  const scrolling = useView((view) => view.scrolling);
  const [back, on] = kind === 'cave' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowDown', 'ArrowUp'];
  const part = kind === 'cave' ? 'chunk' : 'section';
  const zooming = { enabled: () => useView.getState().mode === 'single' };
  // A soloed terrain is not one that the game would fly.
  const soloed = useSoloed() !== undefined;
  const flying = { enabled: () => !soloed };

  const buttons = {
    scroll: action('Auto-scroll', 'Space', () => useView.setState({ scrolling: !scrolling }), {
      icon: scrolling ? Pause : Play,
    }),
    zoomIn: action('Zoom in', '+', () => stepZoom(1), { icon: ZoomIn, ...zooming }),
    zoomOut: action('Zoom out', '-', () => stepZoom(-1), { icon: ZoomOut, ...zooming }),
    fit: action('Zoom to fit', '0', zoomToFit, { icon: Maximize, ...zooming }),
    solo: action('Solo the selected biome', 'S', toggleSolo, {
      icon: Focus,
      enabled: () => soloed || selectedBiome() !== undefined,
    }),
    watch: action('Watch the route', 'W', () => watchRoute({ distance: here() }), { icon: Route, ...flying }),
    play: action('Play from here', 'P', () => playFrom({ distance: here() }), { icon: Gamepad2, ...flying }),
  };
  useActions([
    ...Object.values(buttons),
    { ...buttons.zoomIn, id: 'preview-zoom-in-alias', shortcut: '=', alias: true },
    action('Pan on', on, () => page(ARROW_SHARE)),
    action('Pan back', back, () => page(-ARROW_SHARE)),
    action('Go to the start', 'Home', () => lookAt(0)),
    action(DISTANCE_FIELD, 'D', focusDistance),
    action(`Select the next ${part}`, `Shift+${on}`, () => selectNeighbour(1)),
    action(`Select the previous ${part}`, `Shift+${back}`, () => selectNeighbour(-1)),
    ...offeredFor(kind, MODES).map(({ value, label }) =>
      action(`View: ${label}`, undefined, () => showMode(value)),
    ),
    ...offeredFor(kind, OVERLAYS).map(({ name, label, shortcut }) =>
      action(`Show or hide the ${label.toLowerCase()}`, shortcut, () => toggleOverlay(name)),
    ),
    ...(kind === 'river'
      ? [action('Next stage', '.', () => stepStage(1)), action('Previous stage', ',', () => stepStage(-1))]
      : []),
  ]);
  return buttons;
}

function action(
  label: string,
  shortcut: string | undefined,
  run: () => void,
  rest?: Partial<Action>,
): Action {
  return { id: `preview: ${label}`, group: 'Preview', label, shortcut, run, ...rest };
}

/** The start of the selected part if that is in view, or else of the view. */
function here(): number {
  const { selection } = useSession.getState();
  const { strips, preset } = usePlan.getState();
  const place = selection?.kind === 'biome' ? selection.place : undefined;
  const start = (place ?? NaN) * partLength(preset);
  return strips.some(({ from, to }) => start >= from && start < to) ? start : Math.floor(strips[0].from);
}

function selectedBiome(): string | undefined {
  const { selection } = useSession.getState();
  const known =
    selection?.kind === 'biome' &&
    byName(useDocument.getState().preset.biomes, selection.biome) !== undefined;
  return known ? selection.biome : undefined;
}

function toggleSolo(): void {
  useSession.setState(({ soloBiome }) => ({
    soloBiome: soloBiome === undefined ? selectedBiome() : undefined,
  }));
}

function stepStage(step: number): void {
  useView.setState(({ stage }) => ({ stage: STAGES.at((STAGES.indexOf(stage) + step) % STAGES.length)! }));
}

/** Later, so that a closing palette does not take the focus back. */
function focusDistance(): void {
  setTimeout(() => document.querySelector<HTMLElement>(`input[aria-label="${DISTANCE_FIELD}"]`)?.focus());
}
