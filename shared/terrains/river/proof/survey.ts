// What the window shows of the proof: verdicts, the corridor, a route and the longest way without fuel.
import type { Stretch, Verdict } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import { middleSpeed, tankRange } from '../fuel';
import type { Box } from '../objects';
import type { River } from '../river';
import type { RiverPreset } from '../schema';
import { readStretch, spanOf, type RiverSpan, type RiverStretch } from '../stretch';
import {
  chooseRoute,
  distanceAt,
  findWays,
  prove,
  traceRoute,
  trialFrom,
  type Trial,
  type Ways,
} from './prove';
import { strideOf, unite, type Interval } from './reach';

/** `span` is the section that holds the blockage, if there is one. */
export type SpeedVerdict = Verdict & { speed: number; span?: RiverSpan };

/** In pixels from the river's start. `tank` is how far a full one flies at the middle speed. */
export interface DryStretch extends Stretch {
  tank: number;
}

/** One speed's flight. Positions are the craft's centre, in pixels, with `y` counted from the stretch's first row. */
export interface RiverTrace {
  stretch: RiverStretch;
  verdict: SpeedVerdict;
  /** `y, left, right` for each run of the corridor, in order of `y`. */
  corridor: Float32Array;
  /** The route's `x` at each `y`, or NaN where it does not get to. */
  route: Float32Array;
}

export interface RiverSurvey {
  stretch: RiverStretch;
  /** The verdicts hold from this row. It is 0 unless the stretch is far up a river that repair does not vouch for. */
  provedFrom: number;
  /** At the speed asked for and at each of the preset's, slowest first, up to the stretch's end. */
  verdicts: SpeedVerdict[];
  dry: DryStretch;
}

/** How many sections before a stretch the proof starts, when no repair vouches for them. */
const LOOK_BACK = 48;

export function traceRiver(river: River, speed: number, rows: Stretch): RiverTrace {
  const pixels = { from: rows.from * river.cell, to: rows.to * river.cell };
  return {
    stretch: readStretch(river, rows, true),
    verdict: judge(river, trialOver(river, speed, rows)),
    ...trace(...exploreRiver(river, speed, rows), pixels),
  };
}

export function surveyRiver(preset: RiverPreset, river: River, speed: number, rows: Stretch): RiverSurvey {
  const stretch = readStretch(river, rows, true);
  const first = stretch.spans[0].index;
  const speeds = [...new Set([...preset.speeds, speed])].sort((a, b) => a - b);
  const verdicts = speeds.map((at) => judge(river, trialOver(river, at, rows)));
  const cruise = exploreRiver(river, middleSpeed(preset), rows);
  return {
    stretch,
    provedFrom: speeds.every((at) => isVouched(river, at)) ? 0 : Math.max(0, first - LOOK_BACK) * river.rows,
    verdicts,
    dry: { ...longestDry(river, ...cruise, stretch.spans), tank: tankRange(preset, preset.game.fuelTicks) },
  };
}

/** It looks a section further, so that the corridor does not flare where the rows happen to end. */
export function exploreRiver(river: River, speed: number, { from, to }: Stretch): [Ways, Trial] {
  const trial = trialOver(river, speed, { from, to: to + river.rows });
  return [findWays(river, trial), trial];
}

function trialOver(river: River, speed: number, { from, to }: Stretch): Trial {
  const first = Math.floor(from / river.rows) - (isVouched(river, speed) ? 1 : LOOK_BACK);
  return trialFrom(river, Math.max(0, first), to, { ...river.guarantee, speed });
}

function isVouched(river: River, speed: number): boolean {
  return river.repaired && river.speeds.includes(speed);
}

export function judge(river: River, trial: Trial, withRoute = false): SpeedVerdict {
  const verdict = { speed: trial.speed, ...prove(river, trial, withRoute) };
  if (verdict.flyable) return verdict;
  const nose = Math.floor((verdict.blockedAt + river.craft.height - 1) / river.cell);
  return { ...verdict, span: spanOf(river.section(Math.floor(nose / river.rows))) };
}

function trace(ways: Ways, trial: Trial, { from, to }: Stretch): Pick<RiverTrace, 'corridor' | 'route'> {
  const { width, height } = trial.craft;
  const lefts = traceRoute(chooseRoute(ways, trial), trial);
  const corridor: number[] = [];
  const route = new Float32Array(to - from).map((_, y) => {
    const tick = Math.max(0, tickAt(trial, from + y - (height >> 1)));
    if (tick > ways.ticks || ways.ticks === 0) return NaN;
    for (const [low, high] of placesAt(ways, trial, tick)) {
      corridor.push(y, low / 100 + (width - 1) / 2, high / 100 + (width + 1) / 2);
    }
    return lefts[tick] + width / 2;
  });
  return { corridor: Float32Array.from(corridor), route };
}

/** The longest way between two depots that the corridor touches, of those that end in these sections. */
function longestDry(river: River, ways: Ways, trial: Trial, spans: RiverSpan[]): Stretch {
  const begins = spans[0].from * river.cell;
  const ends = Math.min(spans.at(-1)!.to * river.cell, distanceAt(trial, ways.ticks));
  const longest = { from: begins, to: begins };
  let full = Math.max(0, spans[0].index - 1) * river.rows * river.cell;
  const arrive = (y: number): void => {
    if (y >= begins && y - full > longest.to - longest.from) Object.assign(longest, { from: full, to: y });
  };
  for (const { objects } of river.sectionsIn({ from: full / river.cell, to: spans.at(-1)!.to })) {
    for (const depot of objects.filter(({ kind }) => kind === 'depot')) {
      if (!touches(ways, trial, depot)) continue;
      arrive(depot.y);
      full = Math.max(full, depot.y + depot.height);
    }
  }
  arrive(ends);
  return longest;
}

function touches(ways: Ways, trial: Trial, { x, y, width, height }: Box): boolean {
  const stride = strideOf(trial);
  const [least, most] = [(x - trial.craft.width + 1) * 100, (x + width) * 100 - 1];
  const last = Math.min(ways.ticks, tickAt(trial, y + height) - 1);
  for (let tick = Math.max(1, tickAt(trial, y - trial.craft.height + 1)); tick <= last; tick++) {
    const turn = Math.ceil(tick / trial.hold) - 1;
    const moved = (tick - turn * trial.hold) * hundredths(trial.craft.steer);
    for (const [low, high, steer] of ways.turns[turn]) {
      const nearest = low + Math.max(0, Math.ceil((least - steer * moved - low) / stride)) * stride;
      if (nearest <= high && nearest + steer * moved <= most) return true;
    }
  }
  return false;
}

/** The first tick at which the craft's tail has come this far. */
function tickAt({ from, speed }: Trial, y: number): number {
  return Math.ceil((y * 100 - from.y) / hundredths(speed));
}

function placesAt({ turns }: Ways, trial: Trial, tick: number): Interval[] {
  const turn = Math.max(0, Math.ceil(tick / trial.hold) - 1);
  return unite(turns[turn], (tick - turn * trial.hold) * hundredths(trial.craft.steer), strideOf(trial));
}
