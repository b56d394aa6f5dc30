import { useSyncExternalStore } from 'react';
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

export function seconds(ticks: number, rate: number): string {
  return `${(ticks / rate).toFixed(2)} s`;
}
