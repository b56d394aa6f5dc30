// The numbers that the tuner may move, and what each becomes as a dial turns from hardest to easiest.
import { snap } from '../../terrains/cave/compose/scales';
import { printCall, printNumber, spliceAll } from '../../terrains/cave/compose/text';
import type { TextRange } from '../../terrains/cave/expression/parse';
import { groupBy } from '../../core/groups';
import { holds, type OpenRange, type Range } from '../../core/numbers';
import { setValues, valueAt, type Change } from '../../preset/edit';
import type { Preset } from '../../preset/preset';
import type { Path } from '../../preset/problems';

export type Direction = -1 | 0 | 1;

/** One number, or a few that move together, such as the ends of a range. */
export interface Knob {
  /** It outlasts a change of the values. */
  id: string;
  /** What it is, such as `tunnel gap`, and where, such as `hills 2`. */
  group: string;
  place: string;
  path: Path;
  values: number[];
  /** How far each value may go. */
  reach: Range[];
  step: number;
  /** Which way makes the game easier, if that is plain without flying. */
  easier?: Direction;
  /** Whether it is ticked until the designer says otherwise. */
  suggested: boolean;
  /** Absent if `path` leads to the number or range itself. */
  written?: Written;
}

/** Where a knob is in the expression at its path. */
export interface Written extends TextRange {
  /** The call that its values are the arguments of, such as `rand`. */
  call?: string;
  /** If it is `curve(…) % speed`, the speed of each value. */
  speeds?: number[];
  /** Whether anything more than a number needs brackets there. */
  isTight: boolean;
  /** The speeds at which its biome appears. */
  usedAt?: OpenRange;
}

/** From -1, every number at its hardest, through 0, as it is, to 1. Each speed may have a dial of its own. */
export interface Dials {
  common: number;
  bySpeed?: ReadonlyMap<number, number>;
}

export interface Move {
  knob: Knob;
  before: string;
  after: string;
  values: number[];
}

/** From a quarter to two and a half times its size, within the bounds unless it is already outside them. */
export function reachOf(value: number, [low, high]: Range): Range {
  const ends = value === 0 ? [low / 4, high / 4] : [value / 4, value * 2.5];
  return [
    Math.min(value, Math.max(low, Math.min(...ends))),
    Math.max(value, Math.min(high, Math.max(...ends))),
  ];
}

export function canFollowSpeed({ written }: Knob): boolean {
  return written !== undefined && written.call === undefined;
}

export function describeKnob({ values, written }: Knob): string {
  return print(values, written, written?.speeds);
}

/** Only the knobs that the dials really change. */
export function movesAt(knobs: readonly Knob[], dials: Dials): Move[] {
  return knobs.map((knob) => moveOf(knob, dials)).filter(({ before, after }) => before !== after);
}

/** `text` is the document that `preset` was read from. Its comments and layout are kept. */
export function applyMoves(text: string, preset: Preset, moves: readonly Move[]): string {
  const byPath = groupBy(moves, ({ knob }) => JSON.stringify(knob.path));
  const changes = Array.from(byPath.values(), (shared): Change => {
    const [{ knob, values }] = shared;
    if (!knob.written) return [knob.path, values.length > 1 ? values : values[0]];
    const swaps = shared.map((move) => [move.knob.written!, move.after] as const);
    return [knob.path, spliceAll(valueAt(preset, knob.path) as string, swaps)];
  });
  return setValues(text, changes);
}

function moveOf(knob: Knob, { common, bySpeed }: Dials): Move {
  const { written } = knob;
  const before = describeKnob(knob);
  if (!bySpeed || !canFollowSpeed(knob)) {
    const values = knob.values.map((_, index) => turned(knob, index, common));
    return { knob, before, values, after: print(values, written, written?.speeds) };
  }
  const speeds = [...bySpeed.keys()].filter((speed) => holds(written!.usedAt ?? [0, null], speed));
  const values = speeds.map((speed) =>
    turned(knob, nearest(written!.speeds ?? [0], speed), bySpeed.get(speed)!),
  );
  return { knob, before, values, after: values.length > 0 ? print(values, written, speeds) : before };
}

/** It moves by whole steps, and never past its reach. */
function turned({ values, reach, step, easier = 0 }: Knob, index: number, dial: number): number {
  const turn = dial * easier;
  const room = Math.abs(reach[index][turn < 0 ? 0 : 1] - values[index]) / step;
  const steps = Math.min(Math.round(Math.abs(turn) * room), Math.floor(room + 1e-9));
  return snap(values[index] + Math.sign(turn) * steps * step, 0.0001);
}

function nearest(speeds: readonly number[], speed: number): number {
  const misses = speeds.map((other) => Math.abs(other - speed));
  return misses.indexOf(Math.min(...misses));
}

function print(
  values: readonly number[],
  written: Written | undefined,
  speeds: readonly number[] | undefined,
): string {
  if (!written) return values.map(printNumber).join(' to ');
  if (written.call) return printCall(written.call, values);
  if (!speeds || values.every((value) => value === values[0])) return printNumber(values[0]);
  const points = speeds.flatMap((speed, index) => [speed, values[index]]);
  const curve = `${printCall('curve', points)} % speed`;
  return written.isTight ? `(${curve})` : curve;
}
