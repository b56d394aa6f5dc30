import type { Stretch } from '#shared/core/course';
import { toScreen, type Point, type Projection, type Size } from '../../views/camera';

/** An SVG transform under which x is pixels along the course from `from`, and y is pixels across it. */
export function transformAt(projection: Projection, from: number): string {
  const { x, y } = toScreen(projection, { along: from, across: 0 });
  const { kind, zoom } = projection;
  return `matrix(${kind === 'cave' ? [zoom, 0, 0, zoom, x, y] : [0, -zoom, zoom, 0, x, y]})`;
}

/** The rectangle on screen of a stretch of the course, from side to side. */
export function rectOf(projection: Projection, { from, to }: Stretch, breadth: number): Point & Size {
  const a = toScreen(projection, { along: from, across: 0 });
  const b = toScreen(projection, { along: to, across: breadth });
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(b.x - a.x),
    height: Math.abs(b.y - a.y),
  };
}
