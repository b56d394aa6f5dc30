import { useEffect } from 'react';
import { flushSync } from 'react-dom';
import { speedAt } from '#shared/terrains/common/speeds';
import { useSession } from '../state/session';
import { partLength } from '../terrains/common/parts';
import { useView } from '../terrains/common/view';
import { drawWaitingStages } from '../views/Stage';
import { lookAt } from './model/navigate';
import { usePlan } from './model/plan';

/** After a stall, such as a hidden window, the camera carries on from where it was. */
const LONGEST_STEP_MS = 100;

/** Moves the camera at the speed flown, for as long as the view is set to scroll. */
export function useAutoScroll(): void {
  const scrolling = useView((view) => view.scrolling);
  useEffect(() => {
    if (!scrolling) return;
    let before: number | undefined;
    let frame = requestAnimationFrame(function step(now) {
      const { preset, camera } = usePlan.getState();
      const speed = speedAt(
        preset,
        useSession.getState().speed,
        Math.floor(camera.along / partLength(preset)),
      );
      const ticks = (Math.min(LONGEST_STEP_MS, now - (before ?? now)) * preset.rate) / 1000;
      before = now;
      frame = requestAnimationFrame(step);
      // The marks and the terrain under them must move in the same frame.
      flushSync(() => lookAt(camera.along + ticks * speed));
      drawWaitingStages();
    });
    return () => cancelAnimationFrame(frame);
  }, [scrolling]);
}
