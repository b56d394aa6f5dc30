// How a craft handles, as a player learns it by trying each input. Nothing here knows one control from another.
import type { Control } from '../../../kernel/controls';

/** In steps of a pixel and ticks. */
export interface Handling {
  /** The speed across the cave that it reaches both up and down. */
  agility: number;
  /** How long it takes to stop a dive, and a climb. */
  brake: number;
  coast: number;
  /** How high the shortest press takes it from rest, and for how long it rises. */
  hop: number;
  hopTicks: number;
}

interface Trial {
  v: number;
  moved: number;
  ticks: number;
}

type Way = typeof UP | typeof DOWN;
const UP = -1;
const DOWN = 1;

/** Speeds are those reached within `room`. A trial is given up after `patience` ticks. */
export function handlingOf(control: Control, room: number, patience: number): Handling {
  const inputs = Array.from({ length: control.inputs }, (_, input) => input);
  /** The speed after a fresh press of whichever input goes most this way. */
  const push = (v: number, way: Way): number =>
    way * Math.max(...inputs.map((input) => way * control.accelerate(control, v, input, 0)));
  const pushUntil = (from: number, way: Way, isDone: (trial: Trial) => boolean): Trial => {
    const trial = { v: from, moved: 0, ticks: 0 };
    do {
      trial.v = push(trial.v, way);
      trial.moved += trial.v;
    } while (++trial.ticks < patience && !isDone(trial));
    return trial;
  };
  const topSpeed = (way: Way): number => pushUntil(0, way, ({ moved }) => way * moved >= room).v;
  const stop = (from: number, way: Way): Trial => pushUntil(from, way, ({ v }) => way * v >= 0);

  const [dive, climb, kick] = [topSpeed(DOWN), topSpeed(UP), push(0, UP)];
  const rise = stop(kick, DOWN);
  return {
    // A craft with no gravity or no lift goes only one way.
    agility: Math.min(dive, -climb) || Math.max(dive, -climb, 1),
    brake: stop(dive, UP).ticks,
    coast: stop(climb, DOWN).ticks,
    hop: rise.v - rise.moved - kick,
    hopTicks: rise.ticks,
  };
}
