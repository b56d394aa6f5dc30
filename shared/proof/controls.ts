// The one table of controls, and a craft's settings as the kernel takes them.
import { toSteps } from '../core/numbers';
import { steer, tap, thrust, type Control } from '../kernel/controls';

export type ControlNumber = 'gravity' | 'lift' | 'impulse' | 'maxFall' | 'maxRise' | 'steer';
export type ControlNumbers = Record<ControlNumber, number>;

interface ControlKind extends Pick<Control, 'accelerate' | 'inertia' | 'latch'> {
  numbers: readonly ControlNumber[];
  /** A route's character for each input, in a cave. */
  keys: string;
  countSpeeds(steps: ControlNumbers): number;
}

export const CONTROLS = {
  thrust: {
    accelerate: thrust,
    inertia: true,
    latch: false,
    numbers: ['gravity', 'lift', 'maxFall', 'maxRise'],
    keys: '01',
    countSpeeds: ({ gravity, lift, maxFall, maxRise }) =>
      1 + (maxFall + maxRise) / ([gravity, lift, maxFall, maxRise].reduce(commonDivisor) || 1),
  },
  tap: {
    accelerate: tap,
    inertia: true,
    latch: true,
    numbers: ['gravity', 'impulse', 'maxFall'],
    keys: '01',
    countSpeeds: ({ gravity, impulse, maxFall }) =>
      3 + (gravity && Math.floor((impulse + 2 * maxFall) / gravity)),
  },
  steer: {
    accelerate: steer,
    inertia: false,
    latch: false,
    numbers: ['steer'],
    keys: 'U-D',
    countSpeeds: () => 3,
  },
} satisfies Record<string, ControlKind>;

export type ControlName = keyof typeof CONTROLS;

/** `craft` has its numbers in pixels and ticks, and `pixel` is the steps in a pixel. */
export function controlOf(name: ControlName, craft: Partial<ControlNumbers>, pixel: number): Control {
  const { accelerate, inertia, latch, numbers, keys, countSpeeds }: ControlKind = CONTROLS[name];
  const steps = { gravity: 0, lift: 0, impulse: 0, maxFall: 0, maxRise: 0, steer: 0 };
  for (const key of numbers) steps[key] = toSteps(craft[key]!, pixel);
  return { accelerate, inputs: keys.length, inertia, latch, speedCount: countSpeeds(steps), ...steps };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
