import type { Passage } from '../proof/passage';
import { traceLeg, type Leg } from './leg';
import type { Scout } from './scout';

const LEGS_KEPT = 512;
const FURTHEST_SIGHT = 16;

/** Fills `traced` with legs whose routes join up. It gives `false` if time runs out first. */
export type Tracer = (firstLeg: number, lastLeg: number, traced: Leg[], isLate: () => boolean) => boolean;

/** A leg looks one more leg ahead. If that leads its route into a dead end, it is traced again, looking further. */
export function createTracer(passage: Passage, scout: Scout, legTicks: number): Tracer {
  const legs = new Map<number, Leg>();
  const sights = new Map<number, number>();

  function forgetOutside(firstLeg: number, lastLeg: number): void {
    for (const index of legs.keys()) {
      if (index >= firstLeg && index <= lastLeg) continue;
      legs.delete(index);
      sights.delete(index);
    }
  }

  return (firstLeg, lastLeg, traced, isLate) => {
    const lastAlive = (scout.fatalTick ?? Infinity) - 1;
    if (legs.size > LEGS_KEPT) forgetOutside(firstLeg - 1, lastLeg);
    let worked = false;
    for (let index = firstLeg; index <= lastLeg && index * legTicks < lastAlive; index++) {
      const entry = legs.get(index - 1)?.exit;
      const sight = sights.get(index) ?? 1;
      let leg = legs.get(index);
      if (!leg || (index > firstLeg && (leg.entry?.y !== entry?.y || leg.entry?.v !== entry?.v))) {
        const front = worked && isLate() ? undefined : scout.frontAt(index, isLate);
        if (!front) return false;
        const [to, horizon] = [1, 1 + sight].map((ahead) =>
          Math.min(lastAlive, front.tick + ahead * legTicks),
        );
        legs.set(index, (leg = traceLeg(passage, front, to, horizon, entry)));
        worked = true;
      }
      if (leg.broken && index > firstLeg && sight < FURTHEST_SIGHT && (sights.get(index - 1) ?? 1) <= sight) {
        sights.set(index - 1, sight + 1);
        legs.delete(index - 1);
        traced.pop();
        index -= 2;
      } else traced.push(leg);
    }
    return true;
  };
}
