import { useEffect, useRef, type RefObject } from 'react';

/** A ref for a list, which is scrolled to its current item whenever `current` changes. */
export function useReveal(current: string | undefined): RefObject<HTMLElement | null> {
  const list = useRef<HTMLElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [current]);
  return list;
}
