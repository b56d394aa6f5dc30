// The paths that a craft's numbers give in open air, flown with the kernel's own step.
import { pixelOf, toSteps } from '../../../core/numbers';
import { moveCraft } from '../../../kernel/craft';
import { FAR } from '../../../kernel/numbers';
import type { ControlName } from '../../../proof/controls';
import { physicsOf, type Flown } from '../physics';

export interface Arc {
  name: 'climb' | 'dive' | 'tap';
  /** Pixels on and down from a start at rest, one point for each tick. */
  points: [x: number, y: number][];
}

/** Gives the input for each tick. The input changes only once in `hold` ticks. */
type Inputs = (tick: number, hold: number) => number;

const INPUTS: Record<ControlName, [Arc['name'], Inputs][]> = {
  thrust: [
    ['climb', () => 1],
    ['dive', () => 0],
  ],
  tap: [
    ['climb', (tick, hold) => 1 - (Math.floor(tick / hold) % 2)],
    ['dive', () => 0],
    ['tap', (tick) => Number(tick === 0)],
  ],
  steer: [
    ['climb', () => 0],
    ['dive', () => 2],
  ],
};

const MOST_TICKS = 2000;

/** Each arc ends `reach` pixels above or below its start, or twice as far on. A tap ends when it is back down. */
export function arcsOf(flown: Flown, speed: number, hold: number, reach: number): Arc[] {
  const pixel = pixelOf(flown.rate);
  const { control } = physicsOf(flown);
  const stride = toSteps(speed, pixel) / pixel;
  return INPUTS[flown.craft.control].map(([name, inputAt]) => {
    const motion = { across: 0, v: 0, input: 0 };
    const points: Arc['points'] = [[0, 0]];
    for (let tick = 0; tick < MOST_TICKS; tick++) {
      moveCraft({ control }, motion, inputAt(tick, hold), [-FAR, FAR]);
      const [x, y] = [(tick + 1) * stride, motion.across / pixel];
      points.push([x, y]);
      if (name === 'tap' ? y >= 0 : Math.abs(y) >= reach || x >= 2 * reach) break;
    }
    return { name, points };
  });
}
