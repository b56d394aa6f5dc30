import type { Verdict } from '../../../core/course';
import { hundredths } from '../../../core/numbers';
import { ROUTE_KEYS, stepFlight, type Course, type Flight, type Steer } from '../flight';
import type { Frame } from '../frame';
import { includes, reach, scanGaps, strideOf, unite, type Interval, type Move, type Pilotage } from './reach';

/** A flight to be proved: from a state in which the input is free to change, to the end of row `to - 1`. */
export interface Trial extends Pilotage {
  from: Flight;
  to: number;
}

/** What can be flown of a trial. If it is blocked, this is what gets furthest. */
export interface Ways {
  verdict: Verdict;
  /** The ticks that can be survived. */
  ticks: number;
  /** For each turn, the moves that can be reached and from which the flight can still be finished. */
  turns: Move[][];
}

/** Exact. Without a route, it uses the same memory for any length. */
export function prove(course: Course, trial: Trial, withRoute = false): Verdict {
  const ticks = ticksIn(course, trial);
  if (ticks < 0) return { flyable: true, ...(withRoute && { route: '' }) };
  const { places, lostAt } = reach(scanGaps(course, trial.craft, trial.margin), trial, trial.from, ticks);
  if (places.length === 0) return blocked(trial, lostAt);
  return { flyable: true, ...(withRoute && { route: chooseRoute(findWays(course, trial), trial) }) };
}

/** With `finishAt`, only flights that are there at the last change of input, and stay there, count. */
export function findWays(course: Course, trial: Trial, finishAt?: number): Ways {
  const stride = strideOf(trial);
  const record = (ticks: number) => {
    const turns: Move[][] = [];
    const gaps = scanGaps(course, trial.craft, trial.margin);
    return { ticks, turns, ...reach(gaps, trial, trial.from, ticks, (moves) => turns.push(moves)) };
  };
  const wanted = ticksIn(course, trial);
  const whole = record(Math.max(0, wanted));
  const flyable = wanted < 0 || whole.places.length > 0;
  const { ticks, turns, places } = flyable ? whole : record(Math.max(0, whole.lostAt - 1));

  let goals = places;
  if (finishAt !== undefined) {
    goals = [[finishAt, finishAt]];
    if (ticks % trial.hold) turns.push(turns.pop()!.filter(([, , steer]) => steer === 0));
  }
  for (let turn = turns.length - 1; turn >= 0; turn--) {
    turns[turn] = leadingTo(goals, turns[turn], stride);
    goals = unite(turns[turn], 0, stride);
  }
  return { verdict: flyable ? { flyable } : blocked(trial, whole.lostAt), ticks, turns };
}

/** One way through that keeps towards the middle of its corridor, and steers no more than it needs to. */
export function chooseRoute({ turns, ticks }: Ways, trial: Trial): string {
  const stride = strideOf(trial);
  const keys: string[] = [];
  let { x } = trial.from;
  let held = 0;
  for (const moves of turns) {
    const room = unite(moves, stride, stride);
    let best = { steer: 0, cost: Infinity };
    for (const [low, high, steer] of moves) {
      if (x < low || x > high) continue;
      const next = x + steer * stride;
      const [left, right] = room.find((places) => includes([places], next))!;
      // Anywhere in the middle half will do, and a turn once begun is carried on to the very middle.
      const slack = steer === 0 && held === 0 ? (right - left) / 4 : 0;
      const cost = Math.abs(next - (left + right) / 2) - slack + (steer === 0 ? 0 : 1);
      if (cost < best.cost) best = { steer, cost };
    }
    held = best.steer;
    x += held * stride;
    keys.push(ROUTE_KEYS[held + 1].repeat(trial.hold));
  }
  return keys.join('').slice(0, ticks);
}

/** Where the craft's left edge is at each tick of a route, from tick 0, in whole pixels. */
export function traceRoute(route: string, { from, craft }: Trial): Int32Array {
  const flight = { ...from };
  return new Int32Array(route.length + 1).map((_, tick) => {
    if (tick > 0) stepFlight(flight, craft, 0, (ROUTE_KEYS.indexOf(route[tick - 1]) - 1) as Steer);
    return Math.floor(flight.x / 100);
  });
}

/** How far upstream the craft's tail is at a tick, in whole pixels. */
export function distanceAt({ from, speed }: Trial, tick: number): number {
  return Math.floor((from.y + tick * hundredths(speed)) / 100);
}

/** Mid-channel at the start of a section, at the first tick there at which the input can change. */
export function trialFrom(
  frame: Frame,
  section: number,
  to: number,
  pilotage: Omit<Pilotage, 'craft'>,
): Trial {
  const { speed, margin, hold } = pilotage;
  const turn = hundredths(speed) * hold;
  const y = Math.ceil((section * frame.rows * frame.cell * 100) / turn) * turn;
  return { craft: frame.craft, speed, margin, hold, from: { x: frame.start * 100, y }, to };
}

/** The last tick at which the craft lies wholly within the trial's rows. Negative if it never does. */
function ticksIn({ cell }: Course, { from, to, craft, speed }: Trial): number {
  return Math.floor(((to * cell - craft.height) * 100 + 99 - from.y) / hundredths(speed));
}

function blocked(trial: Trial, tick: number): Verdict {
  return { flyable: false, blockedAt: distanceAt(trial, tick) };
}

function leadingTo(goals: Interval[], moves: Move[], stride: number): Move[] {
  const kept: Move[] = [];
  for (const [low, high, steer] of moves) {
    for (const [first, last] of goals) {
      const from = Math.max(low, first - steer * stride);
      const to = Math.min(high, last - steer * stride);
      if (from <= to) kept.push([from, to, steer]);
    }
  }
  return kept;
}
