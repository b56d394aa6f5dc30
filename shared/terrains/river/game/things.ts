// What is on the water: enemies, depots and bridges.
import { toSteps } from '../../../core/numbers';
import { clamp } from '../../../kernel/numbers';
import type { Box, RiverObject } from '../../../kernel/river/section';
import type { River } from '../river';
import type { RiverGameSettings } from './settings';

export interface Thing extends Box {
  kind: Exclude<RiverObject['kind'], 'scenery'> | 'bridge';
  health: number;
  /** `x` in steps of a pixel, and how many of them it moved in the latest tick. */
  fineX: number;
  moved: number;
  facing: number;
  /** The water that it keeps to. */
  left: number;
  right: number;
  /** In steps of a pixel a tick. */
  speed: number;
  /** Ticks since it came into view, from a different start for each. */
  age: number;
  /** The tick at which it was last shot. */
  hitAt: number;
}

const HOVER_SECONDS = 0.8;

/** A helicopter hovers for this many ticks, then darts for as many. */
export function hoverTicksOf({ rate }: River): number {
  return Math.round(HOVER_SECONDS * rate);
}

/** Everything in one section that can be flown into, in order upstream and as good as new. */
export function thingsIn(river: River, index: number, settings: RiverGameSettings): Thing[] {
  const { pixel } = river.plan.frame;
  const { objects, bridge } = river.section(index);
  const make = (
    kind: Thing['kind'],
    { x, y, width, height }: Box,
    facing = 1,
    left = 0,
    right = 0,
    age = 0,
  ): Thing => {
    const rules = settings[kind];
    const moves = 'speed' in rules && (kind === 'jet' || index >= settings.calmSections);
    const speed = moves ? toSteps(rules.speed, pixel) : 0;
    const { health } = rules;
    return {
      kind,
      x,
      y,
      width,
      height,
      health,
      fineX: x * pixel,
      moved: 0,
      facing,
      left,
      right,
      speed,
      age,
      hitAt: -1,
    };
  };
  const afloat = objects.flatMap((object) =>
    object.kind === 'scenery'
      ? []
      : make(object.kind, object, object.facing, object.left, object.right, object.variant),
  );
  return [...afloat, make('bridge', bridge)];
}

export function moveThing(thing: Thing, planeX: number, river: River): void {
  thing.age++;
  if (thing.speed === 0) return;
  const { columns, cell, pixel } = river.plan.frame;
  const from = thing.fineX;
  if (thing.kind === 'jet') {
    const lap = (columns * cell + thing.width) * pixel;
    thing.moved = thing.facing * thing.speed;
    thing.fineX = ((from + thing.moved + thing.width * pixel + lap) % lap) - thing.width * pixel;
  } else {
    let pace = thing.speed;
    if (thing.kind === 'helicopter') {
      const hovers = Math.floor(thing.age / hoverTicksOf(river)) % 2 === 0;
      // It turns to face the plane as it hovers, which tells the player which way it will go.
      if (hovers) thing.facing = planeX < thing.x ? -1 : 1;
      pace = hovers ? 0 : 2 * pace;
    }
    const wanted = from + thing.facing * pace;
    thing.fineX = clamp(wanted, thing.left * pixel, (thing.right - thing.width) * pixel);
    thing.moved = thing.fineX - from;
    if (thing.kind === 'ship' && thing.fineX !== wanted && thing.right - thing.left > thing.width)
      thing.facing *= -1;
  }
  thing.x = Math.floor(thing.fineX / pixel);
}

export function overlaps(box: Box, x: number, y: number, width: number, height: number): boolean {
  return box.x < x + width && x < box.x + box.width && box.y < y + height && y < box.y + box.height;
}
