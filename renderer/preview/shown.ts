// What an overlay needs in order to draw on the terrain.
import type { Scenery } from '#shared/terrains/cave/paint';
import type { CaveSpan } from '#shared/terrains/cave/stretch';
import type { Projection, Size } from '../views/camera';
import { usePlan } from './model/plan';
import { useSlot } from './terrain/loader';
import { indexesOver, partsIn } from './terrain/parts';
import { sceneryOver } from './terrain/scenery';
import { useView } from './model/view';

/** Column `c`, row `r` of the cave is at `x + c * zoom`, `y + r * zoom` in the overlay. */
export interface Shown extends Projection, Size {
  /** The chunks in view. */
  spans: CaveSpan[];
  cave: Scenery;
}

/** `undefined` unless one cave is on show, close enough to work on. */
export function useShown(): Shown | undefined {
  const { strips, preset, viewport } = usePlan();
  const single = useView(({ mode }) => mode === 'single');
  const [strip] = strips;
  const slot = useSlot(strip.slot);
  if (!single || strips.length > 1 || preset.kind !== 'cave') return undefined;
  const parts = partsIn(slot.parts, indexesOver(preset, strip));
  const spans = parts.flatMap(({ ground }) => (ground.kind === 'cave' ? ground.span : []));
  return {
    ...strip.projection,
    width: viewport.width,
    height: viewport.height,
    spans,
    cave: sceneryOver(parts),
  };
}
