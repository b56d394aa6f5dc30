// The frame that both charts share: scales, grid lines and labelled axes.
import { useRef, type PointerEvent, type ReactNode } from 'react';
import { clamp, type Range } from '#shared/core/numbers';
import { useSize } from '../views/useSize';

export interface Axis {
  range: Range;
  ticks: number[];
  unit?: string;
}

export interface Scales {
  x(value: number): number;
  y(value: number): number;
}

interface PlotProps {
  label: string;
  x: Axis;
  y: Axis;
  /** Hears of the x value under the pointer. */
  onPoint?: (x: number | undefined) => void;
  children: (scales: Scales) => ReactNode;
}

const INSET = { left: 36, right: 16, top: 8, bottom: 20 };

/** An axis that holds these values, with ticks at round numbers. */
export function axisOver(values: readonly number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 4) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const fine = [1, 2, 5, 10].find((times) => times * power >= rough)! * power;
  const step = values.every(Number.isInteger) ? Math.max(1, fine) : fine;
  const range: Range = [least - step / 2, most + step / 2];
  const [first, last] = [Math.ceil(range[0] / step), Math.floor(range[1] / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => +((first + index) * step).toFixed(6));
  return { range, ticks };
}

export function Plot({ label, x, y, onPoint, children }: PlotProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const [right, bottom] = [width - INSET.right, height - INSET.bottom];
  const scales: Scales = {
    x: (value) => rescale(value, x.range, [INSET.left, right]),
    y: (value) => rescale(value, y.range, [bottom, INSET.top]),
  };
  const point = ({ clientX, currentTarget }: PointerEvent): void =>
    onPoint?.(
      clamp(
        rescale(clientX - currentTarget.getBoundingClientRect().left, [INSET.left, right], x.range),
        ...x.range,
      ),
    );
  return (
    <div ref={box} className="plot">
      <svg role="img" aria-label={label} onPointerMove={point} onPointerLeave={() => onPoint?.(undefined)}>
        {x.ticks.map((tick) => (
          <g key={tick} className="plot-tick" transform={`translate(${Math.round(scales.x(tick)) + 0.5})`}>
            <line y1={INSET.top} y2={bottom} />
            <text y={height - 5} textAnchor="middle">
              {tick}
              {x.unit}
            </text>
          </g>
        ))}
        {y.ticks.map((tick) => (
          <g key={tick} className="plot-tick" transform={`translate(0 ${Math.round(scales.y(tick)) + 0.5})`}>
            <line x1={INSET.left} x2={right} />
            <text x={INSET.left - 5} y={3.5} textAnchor="end">
              {tick}
              {y.unit}
            </text>
          </g>
        ))}
        {width > 0 && children(scales)}
      </svg>
    </div>
  );
}

function rescale(value: number, [low, high]: Range, [from, to]: Range): number {
  return from + ((value - low) / (high - low)) * (to - from);
}
