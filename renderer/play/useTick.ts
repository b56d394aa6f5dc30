import { useSyncExternalStore } from 'react';
import { TICKS_PER_SECOND } from '#shared/core/numbers';
import type { Session } from '../game/session';
import { useFlight } from './flight';

const REFRESH_MS = 100;

function subscribe(onChange: () => void): () => void {
  const timer = setInterval(onChange, REFRESH_MS);
  const stop = useFlight.subscribe(onChange);
  return () => {
    clearInterval(timer);
    stop();
  };
}

/** Renders again a few times a second as the game moves on, which spares React the other frames. */
export function useTick(session: Session): number {
  return useSyncExternalStore(subscribe, () => session.game.tick);
}

export function seconds(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(2)} s`;
}
