// Everything that the window shows of the proof, worked out a little at a time and remembered between calls.
import type { Stretch } from '../../../core/course';
import { Refusal } from '../../../core/failure';
import { remembering } from '../../../core/remember';
import { CHUNK_WIDTH } from '../chunk';
import { lastTickBefore } from '../proof/forward';
import { columnAt, type Passage } from '../proof/passage';
import { blamedSpan, type CaveVerdict } from '../proof/preset';
import { rulesOf } from '../proof/rules';
import { addRepairs } from '../repair/changes';
import { chunksOver, joinChunks, type CaveColumns, type StretchRequest } from '../stretch';
import type { Leg } from './leg';
import { recordCave, type CaveRecord } from './record';
import { createScout, type Scout } from './scout';
import { createTracer, type Tracer } from './tracer';

const MOST_CHUNKS_SURVEYED = 4096;
const MILLISECONDS_A_CALL = 50;
const LEG_TICKS = 256;

export interface SurveyRequest extends StretchRequest {
  /** Turns repair off, whatever the preset says. */
  raw?: boolean;
  /** With `false`, the corridor and the route are left empty, which is several times as fast. */
  trace?: boolean;
}

/** The columns are the terrain as repaired. Positions are of the craft's centre, from the start of the cave. */
export interface CaveSurvey extends CaveColumns {
  done: true;
  start: number;
  repairs: Stretch[];
  /** For the whole flight from column 0 to `to`. */
  verdict: CaveVerdict;
  /** Boxes of left, right, top and bottom from which the flight can be finished, or a blockage reached. */
  corridor: Int32Array;
  /** An x and a y for each tick. */
  route: Float64Array;
}

/** Ask again to go on. `progress` runs from 0 to 1. */
export interface SurveyProgress {
  done: false;
  progress: number;
}

interface Site {
  record: CaveRecord;
  passage: Passage;
  legTicks: number;
  scout: Scout;
  trace: Tracer;
}

const siteFor = remembering(openSite, 16, ({ preset, seed, speed, raw }) =>
  JSON.stringify([preset, seed, speed, !raw]),
);

function openSite({ preset, seed, speed, raw }: SurveyRequest): Site {
  const record = recordCave(preset, { seed, speed, raw });
  const rules = rulesOf(preset.craft, preset.height, preset.guarantee);
  const passage = { rules, course: record.chunkAt, origin: 0, speed };
  const legTicks = rules.hold * Math.ceil(LEG_TICKS / rules.hold);
  const scout = createScout(passage, record.start, legTicks);
  return { record, passage, legTicks, scout, trace: createTracer(passage, scout, legTicks) };
}

export function surveyCave(request: SurveyRequest): CaveSurvey | SurveyProgress {
  const deadline = Date.now() + MILLISECONDS_A_CALL;
  const isLate = (): boolean => Date.now() >= deadline;
  const [first, end] = chunksOver(request);
  if (end - first > MOST_CHUNKS_SURVEYED)
    throw new Refusal(`At most ${MOST_CHUNKS_SURVEYED} chunks can be surveyed at once.`);
  const site = siteFor(request);
  const { record, passage, legTicks, scout } = site;
  const lastTick = lastTickBefore(passage, end * CHUNK_WIDTH);
  const firstLeg = Math.max(0, Math.floor(lastTickBefore(passage, first * CHUNK_WIDTH) / legTicks));
  const lastLeg = Math.floor((end * CHUNK_WIDTH) / passage.speed / legTicks);

  // Proving is about a fifth of the work of tracing the same ticks.
  const tracing = request.trace === false ? 0 : 5;
  const progress = (legsTraced: number): SurveyProgress => ({
    done: false,
    progress:
      (Math.min(scout.proved, lastLeg + 2) + tracing * legsTraced) /
      (lastLeg + 2 + tracing * (lastLeg + 1 - firstLeg)),
  });
  const hasProved = (): boolean => scout.proved >= lastLeg + 2 || scout.fatalTick !== undefined;
  if (!hasProved()) scout.frontAt(lastLeg + 2, isLate);
  if (!hasProved()) return progress(0);
  const legs: Leg[] = [];
  if (tracing && !site.trace(firstLeg, lastLeg, legs, isLate)) return progress(legs.length);

  const chunks = Array.from({ length: end - first }, (_, index) => record.chunkAt(first + index));
  const repairs: Stretch[] = [];
  for (const chunk of chunks) if (chunk.touched) addRepairs(repairs, chunk, record.drawnAt(chunk.index));
  return {
    ...joinChunks(chunks, first),
    done: true,
    start: record.start,
    repairs,
    verdict: verdictOf(request, site, lastTick),
    corridor: joined(
      Int32Array,
      legs.map((leg) => leg.corridor),
    ),
    route: joined(
      Float64Array,
      legs.map((leg) => leg.route),
    ),
  };
}

function verdictOf(
  { preset, seed, speed }: SurveyRequest,
  { scout, passage }: Site,
  lastTick: number,
): CaveVerdict {
  if (scout.fatalTick === undefined || scout.fatalTick > lastTick) return { flyable: true };
  const blockedAt = columnAt(passage, scout.fatalTick);
  return { flyable: false, blockedAt, span: blamedSpan(preset, seed, speed, blockedAt) };
}

function joined<Part extends Int32Array | Float64Array>(
  Kind: new (length: number) => Part,
  parts: Part[],
): Part {
  const whole = new Kind(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
