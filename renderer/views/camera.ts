// One camera for both terrains. "Along" is the way flown: rightwards in a cave, upwards on a river.
import type { Stretch } from '#shared/core/course';
import { clamp } from '#shared/kernel/numbers';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface CrossSection {
  kind: 'cave' | 'river';
  /** A cave's height or a river's width, in pixels. */
  breadth: number;
}

export interface Viewport extends Size, CrossSection {}

/** In pixels of terrain. */
export interface Place {
  along: number;
  across: number;
}

/** The place at the middle of the viewport, and how many CSS pixels one pixel of terrain takes. */
export interface Camera extends Place {
  zoom: number;
}

/** `x` and `y` are where the terrain's origin falls: a cave's top left, a river's bottom left. */
export interface Projection extends Point {
  kind: CrossSection['kind'];
  zoom: number;
}

export const CLOSEST_ZOOM = 32;
/** The furthest that a camera goes along the course, in pixels. */
export const FURTHEST = 100_000_000;
/** CSS pixels that may show beyond the terrain's edge. */
export const SURROUND = 16;

/** The viewport's sides, along the course and across it. */
export function sidesOf({ kind, width, height }: Viewport): Place {
  return kind === 'cave' ? { along: width, across: height } : { along: height, across: width };
}

/** Keeps the terrain in view: centred if it fits across, and with no more than a margin before its start. */
export function confine({ along, across, zoom }: Camera, viewport: Viewport): Camera {
  const sides = sidesOf(viewport);
  const middle = viewport.breadth / 2;
  const hidden = middle - sides.across / 2 / zoom;
  const slack = hidden > 0 ? hidden + SURROUND / zoom : 0;
  return {
    zoom,
    along: clamp(along, (sides.along / 2 - SURROUND) / zoom, FURTHEST),
    across: clamp(across, middle - slack, middle + slack),
  };
}

/** The origin is put on a whole device pixel, so that pixel art stays crisp wherever the camera stops. */
export function project({ along, across, zoom }: Camera, { kind, width, height }: Viewport): Projection {
  const snap = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio;
  const offset = toScreen({ kind, zoom, x: 0, y: 0 }, { along, across });
  return { kind, zoom, x: snap(width / 2 - offset.x), y: snap(height / 2 - offset.y) };
}

export function toScreen({ kind, x, y, zoom }: Projection, { along, across }: Place): Point {
  return kind === 'cave'
    ? { x: x + along * zoom, y: y + across * zoom }
    : { x: x + across * zoom, y: y - along * zoom };
}

export function toTerrain({ kind, x, y, zoom }: Projection, point: Point): Place {
  return kind === 'cave'
    ? { along: (point.x - x) / zoom, across: (point.y - y) / zoom }
    : { along: (y - point.y) / zoom, across: (point.x - x) / zoom };
}

/** The pixels along the course that are in view. It starts below 0 if the margin before the start shows. */
export function inView({ along, zoom }: Camera, viewport: Viewport): Stretch {
  const half = sidesOf(viewport).along / 2 / zoom;
  return { from: along - half, to: along + half };
}

/** What a drag or a turn of the wheel asks for: zoom by `factor` about `at`, then move the picture by `by`. */
export interface Gesture {
  at: Point;
  by: Point;
  factor: number;
}

export function move(
  camera: Camera,
  viewport: Viewport,
  { at, by, factor }: Gesture,
  furthestZoom: number,
): Camera {
  const zoom = clamp(camera.zoom * factor, furthestZoom, CLOSEST_ZOOM);
  const middle = { kind: viewport.kind, x: viewport.width / 2, y: viewport.height / 2 };
  const held = toTerrain({ ...middle, zoom: camera.zoom }, at);
  const dropped = toTerrain({ ...middle, zoom }, { x: at.x + by.x, y: at.y + by.y });
  return {
    zoom,
    along: camera.along + held.along - dropped.along,
    across: camera.across + held.across - dropped.across,
  };
}
