// A flight up a river, as the proof takes it.
import type { Tolerance, Verdict } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import { PIXEL } from '../../../kernel/numbers';
import type { Gaps } from '../../../kernel/proof/track';
import { createTable } from '../../../kernel/proof/table';
import { gapsAmong } from '../../../kernel/river/crossing';
import { spacesAcross, WATER } from '../../../kernel/river/grid';
import { controlOf } from '../../../proof/controls';
import { ticksThrough, type Course } from '../../../proof/course';
import { Proof } from '../../../proof/proof';
import { ROUTE_KEYS } from '../flight';
import type { River } from '../river';

/** A river from anywhere. */
export type Waters = Pick<River, 'cell' | 'row' | 'craft'>;

export interface Question extends Tolerance {
  speed: number;
}

/** A craft at the start of a hold, in hundredths of a pixel, and the row before which its flight ends. */
export interface RiverTrial extends Question {
  x: number;
  y: number;
  to: number;
}

/** Mid-channel at the start of a section, at the first tick there at which the input can change. */
export function trialFrom(
  river: River,
  section: number,
  to: number,
  { speed, margin, hold }: Question,
): RiverTrial {
  const holdLength = hundredths(speed) * hold;
  const y = Math.ceil((section * river.rows * river.cell * PIXEL) / holdLength) * holdLength;
  return { speed, margin, hold, x: river.start * PIXEL, y, to };
}

/** How far upstream the craft's tail is at a tick, in whole pixels. */
export function distanceAt({ y, speed }: RiverTrial, tick: number): number {
  return Math.floor((y + tick * hundredths(speed)) / PIXEL);
}

/** The first tick at which the craft's tail has come this far. */
export function tickAt({ y, speed }: RiverTrial, distance: number): number {
  return Math.ceil((distance * PIXEL - y) / hundredths(speed));
}

/** The ticks of a trial, up to the end of row `to - 1`. */
export function ticksOf({ cell, craft }: Waters, trial: RiverTrial, to = trial.to): number {
  const speed = hundredths(trial.speed);
  return Math.max(1, ticksThrough(to * cell, craft.height, speed) - trial.y / speed);
}

export function courseOf(
  waters: Waters,
  trial: RiverTrial,
  tailAt = (tick: number) => distanceAt(trial, tick),
): Course {
  const { cell, craft } = waters;
  let [first, end] = [0, 0];
  let gaps: Gaps = [];
  return {
    table: createTable(controlOf('steer', craft, 100), undefined, trial.hold, 0, 0),
    start: trial.x,
    gapsAt(tick) {
      const tail = tailAt(tick);
      const from = Math.min(trial.to - 1, Math.floor(tail / cell));
      const to = Math.min(trial.to, Math.ceil((tail + craft.height) / cell));
      if (from === first && to === end) return gaps;
      [first, end] = [from, to];
      const rows: Uint8Array[] = [];
      for (let row = from; row < to; row++) rows.push(waters.row(row));
      gaps = gapsAmong(spacesAcross(rows, cell, 0, rows.length * cell, WATER), craft.width, trial.margin);
      return gaps;
    },
  };
}

export function prove(waters: Waters, trial: RiverTrial, keepsRoute = false): Proof {
  return new Proof(() => courseOf(waters, trial), keepsRoute).advance(ticksOf(waters, trial));
}

export function verdictOf(proof: Proof, trial: RiverTrial, withRoute = false): Verdict {
  if (proof.fatalTick !== undefined) return { flyable: false, blockedAt: distanceAt(trial, proof.fatalTick) };
  return { flyable: true, ...(withRoute && { route: proof.spell(ROUTE_KEYS) }) };
}
