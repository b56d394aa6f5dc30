import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { Gesture, Point } from './camera';

export interface PanZoom {
  onGesture(gesture: Gesture): void;
  /** A press and release that did not drag. */
  onClick(at: Point): void;
  /** `undefined` when the pointer leaves or starts to drag. */
  onHover(at: Point | undefined): void;
}

/** A press that moves less than this is still a click. */
const SLOP = 4;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const LINE_PIXELS = 16;

/** Dragging pans, and so do a sideways wheel and Shift with the wheel. The wheel and a pinch zoom. */
export function usePanZoom(element: RefObject<HTMLElement | null>, handlers: PanZoom): void {
  const latest = useEffectEvent(() => handlers);
  useEffect(() => {
    const target = element.current!;
    const listeners = new AbortController();
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      listener: (event: HTMLElementEventMap[Name]) => void,
    ): void => target.addEventListener(name, listener, { signal: listeners.signal, passive: false });
    const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = target.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    let press: { at: Point; dragging: boolean } | undefined;

    on('pointerdown', (event) => {
      if (event.button > 1 || !event.isPrimary) return;
      press = { at: pointOf(event), dragging: event.button === 1 };
      target.setPointerCapture(event.pointerId);
    });
    on('pointermove', (event) => {
      const at = pointOf(event);
      if (!press) return latest().onHover(at);
      const by = { x: at.x - press.at.x, y: at.y - press.at.y };
      if (!event.isPrimary || (!press.dragging && Math.hypot(by.x, by.y) < SLOP)) return;
      latest().onHover(undefined);
      latest().onGesture({ at: press.at, by, factor: 1 });
      press = { at, dragging: true };
    });
    on('pointerup', () => {
      if (press && !press.dragging) latest().onClick(press.at);
    });
    on('lostpointercapture', () => (press = undefined));
    on('pointerleave', () => latest().onHover(undefined));
    on('wheel', (event) => {
      event.preventDefault();
      const unit = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
      const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
      const pans = event.shiftKey || Math.abs(x) > Math.abs(y);
      // A pinch arrives as a wheel with Ctrl held, in much smaller steps.
      const factor = Math.exp(y * ZOOM_PER_WHEEL_PIXEL * (event.ctrlKey && Math.abs(y) < 50 ? 5 : 1));
      latest().onGesture({
        at: pointOf(event),
        by: pans ? { x, y } : { x: 0, y: 0 },
        factor: pans ? 1 : factor,
      });
    });
    return () => listeners.abort();
  }, [element]);
}
