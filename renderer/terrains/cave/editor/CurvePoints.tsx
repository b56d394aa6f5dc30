// A free curve's line and control points, in the inspector and on the preview alike.
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import type { Range } from '#shared/core/numbers';
import { clamp } from '#shared/kernel/numbers';
import { snap } from '#shared/terrains/cave/compose/scales';
import { printCall } from '#shared/terrains/cave/compose/text';
import { MOST_ARGUMENTS } from '#shared/terrains/cave/expression/lower';
import { sampleCurve } from '#shared/terrains/cave/sample';
import { followPointer, nudgeOf } from '../../../editing/drag';
import type { Point } from '../../../views/camera';

const LEAST_APART = 0.01;

export interface Plane {
  /** Where a point of the curve falls in the SVG that holds it. */
  toScreen(point: Point): Point;
  fromScreen(point: Point): Point;
  /** The steps in which a point's y moves, and how far it may go. */
  step: number;
  reach: Range;
}

interface CurvePointsProps {
  points: Point[];
  plane: Plane;
  /** Takes x, y, x, y, … */
  onChange: (numbers: number[]) => void;
}

export function CurvePoints({ points, plane, onChange }: CurvePointsProps): ReactNode {
  const numbersOf = (list: Point[]): number[] => list.flatMap(({ x, y }) => [x, y]);
  const rows = sampleCurve([], printCall('curve', numbersOf(points)));
  const line = Array.from(rows, (y, column) => plane.toScreen({ x: column / (rows.length - 1), y }));
  const path = `M${line.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

  /** A point stays between its neighbours. */
  function put(list: Point[], index: number, { x, y }: Point): void {
    const first = (list[index - 1]?.x ?? -LEAST_APART) + LEAST_APART;
    const last = (list[index + 1]?.x ?? 1 + LEAST_APART) - LEAST_APART;
    const point = {
      x: clamp(snap(x, LEAST_APART), first, last),
      y: clamp(snap(y, plane.step), ...plane.reach),
    };
    onChange(numbersOf(list.with(index, point)));
  }

  function drag(event: PointerEvent, list: Point[], index: number): void {
    const start = plane.toScreen(list[index]);
    followPointer(event, (by) =>
      put(list, index, plane.fromScreen({ x: start.x + by.x, y: start.y + by.y })),
    );
  }

  function insert(index: number, point: Point, event?: PointerEvent): void {
    const isCrowded = points.some(({ x }) => Math.abs(x - point.x) < LEAST_APART);
    if (isCrowded || points.length * 2 >= MOST_ARGUMENTS) return;
    const list = points.toSpliced(index, 0, point);
    if (event) drag(event, list, index);
    put(list, index, point);
  }

  function insertAtPointer(event: PointerEvent<SVGElement>): void {
    if (event.button !== 0) return;
    const { left, top } = event.currentTarget.ownerSVGElement!.getBoundingClientRect();
    const point = plane.fromScreen({ x: event.clientX - left, y: event.clientY - top });
    insert(points.filter(({ x }) => x < point.x).length, point, event);
  }

  function remove(index: number): void {
    if (points.length > 2) onChange(numbersOf(points.toSpliced(index, 1)));
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const [{ x, y }, next] = points.slice(index);
    const nudge = nudgeOf(event);
    const down = Math.sign(plane.toScreen({ x, y: y + 1 }).y - plane.toScreen({ x, y }).y);
    if (nudge) put(points, index, { x: x + nudge.x * LEAST_APART, y: y + nudge.y * down * plane.step });
    else if (event.key === 'Delete' || event.key === 'Backspace') remove(index);
    else if (event.key === 'Enter' && next) insert(index + 1, { x: (x + next.x) / 2, y: (y + next.y) / 2 });
  }

  return (
    <g className="curve-points">
      <path className="curve-line" d={path} />
      <path className="curve-target" d={path} onPointerDown={insertAtPointer} />
      {points.map((point, index) => {
        const { x, y } = plane.toScreen(point);
        return (
          <circle
            key={index}
            cx={x}
            cy={y}
            r={5}
            role="slider"
            tabIndex={0}
            aria-label={`Curve point ${index + 1}`}
            aria-valuenow={point.y}
            aria-valuetext={`${point.y} at ${point.x}`}
            onPointerDown={(event) => drag(event, points, index)}
            onDoubleClick={() => remove(index)}
            onKeyDown={(event) => onKeyDown(event, index)}
          />
        );
      })}
    </g>
  );
}
