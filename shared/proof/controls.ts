// A craft's settings as the kernel's controls.
import { steer, thrust, type Control } from '../kernel/controls';
import { hundredths } from '../core/numbers';

const UNUSED = { gravity: 0, lift: 0, maxFall: 0, maxRise: 0, steer: 0 };

export function thrustControl(craft: Pick<Control, 'gravity' | 'lift' | 'maxFall' | 'maxRise'>): Control {
  return {
    ...UNUSED,
    accelerate: thrust,
    inputs: 2,
    inertia: true,
    gravity: hundredths(craft.gravity),
    lift: hundredths(craft.lift),
    maxFall: hundredths(craft.maxFall),
    maxRise: hundredths(craft.maxRise),
  };
}

export function steerControl(craft: Pick<Control, 'steer'>): Control {
  return { ...UNUSED, accelerate: steer, inputs: 3, inertia: false, steer: hundredths(craft.steer) };
}
