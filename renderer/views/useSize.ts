import { useLayoutEffect, useState, type RefObject } from 'react';
import type { Size } from './camera';

/** An element's size in CSS pixels. It is 0 by 0 only in the first render, which is never painted. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current!;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = target;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const sizes = new ResizeObserver(measure);
    sizes.observe(target);
    measure();
    return () => sizes.disconnect();
  }, [element]);
  return size;
}
