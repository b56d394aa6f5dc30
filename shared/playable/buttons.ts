/** One tick's input: these bits, added together. */
export type Buttons = number;

export const LIFT = 1;
/** The cave's only button is the river's trigger. */
export const FIRE = 1;
export const LEFT = 2;
export const RIGHT = 4;
export const FASTER = 8;
export const SLOWER = 16;
/** A cave is steered with the river's throttle. */
export const UP = 8;
export const DOWN = 16;
/** The test bench's switch. It is recorded like a button, so that it can be thrown in mid-run. */
export const INVINCIBLE = 32;

export const ALL_BUTTONS = FIRE | LEFT | RIGHT | FASTER | SLOWER | INVINCIBLE;
