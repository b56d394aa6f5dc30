// The proof from a river's start, as `thalweg check` and the seed sweep ask for it.
import type { Verdict } from '../../../core/course';
import { LAND, WATER } from '../../../kernel/river/grid';
import { Proof } from '../../../proof/proof';
import { spanOf, type River, type RiverSpan } from '../river';
import { courseOf, prove, ticksOf, trialAt, trialFrom, verdictOf, type Question, type Waters } from './trial';

/** `span` is the section that holds the blockage, if there is one. */
export type SpeedVerdict = Verdict & { speed: number; span?: RiverSpan };

/** A level from anywhere: rows of `#` and `~` from its start, all of one length. */
export interface RiverLevel extends Omit<Waters, 'row'> {
  rows: readonly string[];
  start: number;
}

/** Proves the first `length` rows, and tells `onRepaired` of each section on the way that repair changed. */
export function proveRiver(
  river: River,
  length: number,
  question: Question & { route?: boolean },
  onRepaired?: (span: RiverSpan) => void,
): SpeedVerdict {
  const trial = trialFrom(river, 0, length, question);
  const proof = new Proof(() => courseOf(river, trial), question.route);
  for (const section of river.sectionsIn({ from: 0, to: length })) {
    if (section.repairs.length > 0) onRepaired?.(spanOf(section));
    proof.advance(ticksOf(river, trial, Math.min(length, section.to)));
    if (proof.fatalTick !== undefined) break;
  }
  return withBlamedSection(river, length, question.speed, verdictOf(proof, trial, question.route));
}

export function proveRiverLevel(
  { rows, start, ...waters }: RiverLevel,
  question: Question & { route?: boolean },
): Verdict {
  const blank = new Uint8Array(rows[0].length);
  const row = (index: number): Uint8Array => blank.map((_, at) => (rows[index][at] === '#' ? LAND : WATER));
  const trial = trialAt(waters.rate, start, rows.length, question);
  return verdictOf(prove({ ...waters, row }, trial, question.route), trial, question.route);
}

/** Adds the section that the craft's nose is in at a blockage, within the first `length` rows. */
export function withBlamedSection(
  river: River,
  length: number,
  speed: number,
  verdict: Verdict,
): SpeedVerdict {
  if (verdict.flyable) return { speed, ...verdict };
  const nose = Math.min(length - 1, Math.floor((verdict.blockedAt + river.craft.height - 1) / river.cell));
  return { speed, ...verdict, span: spanOf(river.section(Math.floor(nose / river.rows))) };
}
