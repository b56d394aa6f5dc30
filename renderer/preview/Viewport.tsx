import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useSession } from '../state/session';
import { toTerrain, type Point } from '../views/camera';
import { useSheets } from '../views/tiles/useSheets';
import { usePanZoom } from '../views/usePanZoom';
import { useSize } from '../views/useSize';
import { useStage } from '../views/useStage';
import { Banners } from './Banners';
import { stripAt } from './model/layout';
import { Annotations } from './marks/Annotations';
import { Readout, usePointer } from './marks/Readout';
import { applyGesture, showMode } from './model/navigate';
import { usePlan } from './model/plan';
import { createPreviewScene } from './scene/scene';
import { selectPart } from './model/selection';
import { Stages } from './Stages';
import { slotOf, useSlots } from './terrain/loader';
import { partLength } from './terrain/parts';
import { useView } from './model/view';

const NO_TILES = { biomes: [] };

export function Viewport({ overlay }: { overlay: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  useLayoutEffect(() => useView.setState({ size }), [size]);
  return (
    <div ref={element} className="preview-viewport">
      <Terrain />
      <Annotations />
      <div className="preview-layer">{overlay}</div>
      <Stages />
      <Readout />
      <Banners />
    </div>
  );
}

function Terrain(): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const plan = usePlan();
  const { preset } = plan;
  useStage(host, createPreviewScene, {
    plan,
    slots: useSlots(),
    sheets: useSheets(preset.kind === 'river' ? preset : NO_TILES),
    stageName: useView((view) => view.stage),
    showObjects: useView((view) => view.overlays.objects),
  });
  usePanZoom(host, {
    onGesture: applyGesture,
    onClick: choose,
    onHover: (point) => usePointer.setState({ point }),
  });
  return <div ref={host} className="preview-terrain" role="img" aria-label="Terrain" />;
}

/** Selects the part under a click. On a sheet of seeds or speeds, it also opens that one there. */
function choose(point: Point): void {
  const plan = usePlan.getState();
  const strip = stripAt(plan, point);
  if (!strip) return;
  const { along } = toTerrain(strip.projection, point);
  const part = slotOf(strip.slot).parts.get(Math.floor(along / partLength(plan.preset)));
  if (part) selectPart(part);
  if (strip.label === undefined) return;
  showMode('single');
  useSession.setState({ seed: strip.seed, speed: strip.speed, destination: along });
}
