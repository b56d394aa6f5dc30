import type { RiverGameSettings } from './settings';

const SHOT_WIDTH = 2;
const SHOT_HEIGHT = 5;

/** `x` is its left edge in pixels. `y`, its tail, and `speed` are in steps of a pixel. */
export interface Shot {
  flying: boolean;
  x: number;
  y: number;
  speed: number;
}

export interface Gun {
  /** A pool just large enough for a full screen of shots. */
  shots: Shot[];
  shotWidth: number;
  shotHeight: number;
  reload: number;
  wasPressed: boolean;
  /** A press during the reload fires as soon as it can. */
  wanted: boolean;
}

export function createGun({ shotSpeed, shotTicks }: RiverGameSettings, view: number, scale: number): Gun {
  const length = Math.ceil(view / shotSpeed / shotTicks) + 1;
  const shots = Array.from({ length }, () => ({ flying: false, x: 0, y: 0, speed: 0 }));
  return {
    shots,
    shotWidth: SHOT_WIDTH * scale,
    shotHeight: SHOT_HEIGHT * scale,
    reload: 0,
    wasPressed: false,
    wanted: false,
  };
}

/** Works the trigger for one tick, and gives the shot that leaves the gun, if one does. */
export function pullTrigger(gun: Gun, pressed: boolean, { shotTicks }: RiverGameSettings): Shot | undefined {
  gun.wanted ||= pressed && !gun.wasPressed;
  gun.wasPressed = pressed;
  if (gun.reload > 0) gun.reload--;
  if (gun.reload > 0 || !(pressed || gun.wanted)) return undefined;
  const shot = gun.shots.find(isSpare);
  if (!shot) return undefined;
  gun.reload = shotTicks;
  gun.wanted = false;
  shot.flying = true;
  return shot;
}

function isSpare(shot: Shot): boolean {
  return !shot.flying;
}
