// How the craft looks, sounds and is explained for each control.
import { LIFT, type Buttons } from '#shared/playable/buttons';
import type { Patch, Point } from '#shared/playable/game';
import type { Flown } from '#shared/terrains/cave/physics';
import type { Sprite } from '../../game/art/sprite';
import type { ControlWords } from '../../game/scene';
import { BIRD, BODIES, DART, HELICOPTER, RUNNER } from './art';

/** What a craft is doing. */
export interface Pose {
  /** In sixtieths of a second. */
  time: number;
  pressed: Buttons;
  v: number;
  isOnFloor: boolean;
}

export const STILL: Pose = { time: 0, pressed: 0, v: 0, isOnFloor: false };

export interface CraftLook {
  body: Patch;
  spriteFor(pose: Pose): Sprite;
  /** One that has an engine leaves smoke. */
  engine?: 'rotor' | 'jet';
  joystick?: Point;
  instructions(words: ControlWords): string[];
}

const helicopter: CraftLook = {
  body: BODIES.helicopter,
  spriteFor: ({ time, pressed }) =>
    HELICOPTER[Math.floor(time / (pressed & LIFT ? 1.5 : 3)) % HELICOPTER.length],
  engine: 'rotor',
  instructions: ({ hold }) => [`${hold} TO CLIMB`, 'LET GO TO FALL'],
};

const WINGBEAT = [2, 1, 0, 1];

const bird: CraftLook = {
  body: BODIES.bird,
  spriteFor: ({ time, v }) => BIRD[v < 0 ? WINGBEAT[Math.floor(time / 3) % WINGBEAT.length] : 1],
  instructions: ({ press }) => [`${press} TO FLAP`],
};

const runner: CraftLook = {
  body: BODIES.runner,
  spriteFor: ({ time, isOnFloor }) => RUNNER[isOnFloor ? Math.floor(time / 7.5) % 2 : 2],
  instructions: ({ press }) => [`${press} TO JUMP`],
};

const dart: CraftLook = {
  body: BODIES.dart,
  spriteFor: ({ v }) => DART[1 + Math.sign(v)],
  engine: 'jet',
  joystick: { x: Infinity, y: 12 },
  instructions: ({ stick }) => [`${stick}: UP AND DOWN`],
};

export function lookOf({ craft, surfaces }: Flown): CraftLook {
  return { thrust: helicopter, tap: surfaces.floor === 'slide' ? runner : bird, steer: dart }[craft.control];
}
