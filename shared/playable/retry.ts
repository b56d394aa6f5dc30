// Where a game goes on after an edit, in either terrain.
import type { GameOptions, Playable } from './game';

const RUN_UP_SECONDS = 2;

/** A run-up would be flown at `pace` pixels a second. A spot that is still ahead stays the one being tried. */
export function carryOn(
  { crash, distance }: Playable,
  { seed, speed, spot }: GameOptions,
  pace: number,
): GameOptions {
  if (crash)
    return { seed, speed, from: Math.max(0, Math.floor(distance - RUN_UP_SECONDS * pace)), spot: distance };
  return { seed, speed, from: distance, spot: spot !== undefined && spot > distance ? spot : undefined };
}

/** Whether this is in the second half of a run-up, by which the shield that it starts with must be gone. */
export function isNearSpot({ from = 0, spot }: GameOptions, distance: number): boolean {
  return spot !== undefined && distance >= (from + spot) / 2 && distance <= spot;
}
