// The proof from a river's start, as `thalweg check` and the seed sweep ask for it.
import type { Tolerance, Verdict } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import { LAND, WATER } from '../cells';
import type { River } from '../river';
import type { RiverCraft } from '../schema';
import { spanOf, type RiverSpan } from '../stretch';
import { prove, trialFrom } from './prove';
import { judge, type SpeedVerdict } from './survey';

interface Question extends Tolerance {
  speed: number;
  route?: boolean;
}

/** A level from anywhere: rows of `#` and `~` from its start, all of one length. */
export interface RiverLevel {
  rows: readonly string[];
  cell: number;
  start: number;
  craft: RiverCraft;
}

/** Proves the first `length` rows, and tells `onRepaired` of each section on the way that repair changed. */
export function proveRiver(
  river: River,
  length: number,
  question: Question,
  onRepaired?: (span: RiverSpan) => void,
): SpeedVerdict {
  let unseen = 0;
  const row = (index: number): Uint8Array | undefined => {
    for (; onRepaired && unseen * river.rows <= index; unseen++) {
      const section = river.section(unseen);
      if (section.repairs.length > 0) onRepaired(spanOf(section));
    }
    return river.row(index);
  };
  return judge({ ...river, row }, trialFrom(river, 0, length, question), question.route);
}

export function proveRiverLevel({ rows, cell, start, craft }: RiverLevel, question: Question): Verdict {
  const cells = new Uint8Array(rows[0]?.length ?? 0);
  const row = (index: number): Uint8Array => cells.map((_, at) => (rows[index][at] === '#' ? LAND : WATER));
  const trial = { ...question, craft, from: { x: hundredths(start), y: 0 }, to: rows.length };
  return prove({ columns: cells.length, cell, row }, trial, question.route);
}
