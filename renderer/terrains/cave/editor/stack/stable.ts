import { useCallback, useLayoutEffect, useRef } from 'react';

/**
 * A handler that never changes and always calls the latest `handler`. Every handler in a stack closes over
 * the whole expression, so without this one slider's move would render all the others.
 */
export function useStable<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current(...args), []);
}
