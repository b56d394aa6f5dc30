// A river's craft and rate as the kernel takes them, and the limit on them.
import { pixelOf } from '../../core/numbers';
import type { Physics } from '../../kernel/craft';
import { FAR } from '../../kernel/numbers';
import { LONGEST_HOLD } from '../../preset/common';
import { controlOf } from '../../proof/controls';
import type { RiverCraft } from './schema';

/** What a preset and a terrain file both say of flight. */
interface Flown {
  craft: RiverCraft;
  rate: number;
}

/** A route's character for each input. */
export const ROUTE_KEYS = 'L-R';

export function physicsOf({ craft, rate }: Flown): Physics {
  return { control: controlOf('steer', craft, pixelOf(rate)) };
}

/** Of an even number of speeds, the slower of the middle two, at which a tank goes less far. */
export function middleSpeed({ speeds }: { speeds: number[] }): number {
  return speeds[(speeds.length - 1) >> 1];
}

/** Why a map is too wide, if it is. Places are counted up to `FAR` steps, and a hold may steer beyond the edge. */
export function describeExcess({ craft, rate }: Flown, columns: number, cell: number): string | undefined {
  const widest = Math.floor(FAR / pixelOf(rate) - LONGEST_HOLD * craft.steer);
  if (columns * cell <= widest) return undefined;
  return (
    `At this rate and steer a river can be ${widest} px wide, and this one is ${columns * cell}. ` +
    `The nearest that work are ${Math.floor(widest / cell)} columns, or a "cell" of ${Math.floor(widest / columns)}.`
  );
}
