import { memo, type PointerEvent, type ReactNode } from 'react';
import type { Band } from '#shared/compose/shares';
import { editValue } from '../../state/document';
import { followPointer } from '../../editing/drag';
import { percent, stepped, type Axis } from './axes';

/** A biome's share along an axis, as a path in a unit square. `largest` fills it, and the root keeps small ones visible. */
export function outlineOf(axis: Axis, bands: Band[], biome: number, largest: number): string {
  const steps = bands.map(
    ({ to, shares }) =>
      `V${(1 - Math.sqrt(shares[biome] / largest)).toFixed(2)}H${axis.placeOf(to).toFixed(3)}`,
  );
  return `M0 1${steps.join('')}V1Z`;
}

interface TrackProps {
  biome: string;
  colour: string;
  axis: Axis;
  low: number;
  /** Infinity if there is no limit. */
  high: number;
  outline: string;
}

/** One biome on one axis: a bar over the range in which it can be picked, with a handle at each end. */
export const Track = memo(function Track({ biome, colour, axis, low, high, outline }: TrackProps): ReactNode {
  const [first, last] = axis.ends;

  function set(from: number, to: number): void {
    const range = from === first && to >= last ? undefined : [from, to >= last ? null : to];
    editValue(`Change when ${biome} appears`, ['biomes', biome, axis.key], range);
  }

  const ends = [
    {
      name: 'from',
      value: low,
      place: axis.placeOf(low),
      move: (to: number) => set(Math.min(to, high), high),
    },
    {
      name: 'to',
      value: high,
      place: axis.placeOf(high + axis.grain),
      move: (to: number) => set(low, Math.max(to, low)),
    },
  ];

  function drag(event: PointerEvent, { value, move }: (typeof ends)[number]): void {
    const { width } = event.currentTarget.parentElement!.getBoundingClientRect();
    followPointer(event, (by) => move(axis.valueAt(axis.placeOf(value) + by.x / width)));
  }

  return (
    <div className="chart-track" style={{ color: colour }}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
        <rect x={ends[0].place} width={ends[1].place - ends[0].place} height={1} />
        <path d={outline} />
      </svg>
      {ends.map((end) => (
        <div
          key={end.name}
          className={`chart-end ${end.name}`}
          style={{ left: percent(end.place) }}
          role="slider"
          tabIndex={0}
          aria-label={`${biome} ${end.name} ${axis.noun}`}
          aria-valuemin={first}
          aria-valuemax={last}
          aria-valuenow={Math.min(end.value, last)}
          aria-valuetext={end.value === Infinity ? 'no limit' : String(end.value)}
          onPointerDown={(event) => drag(event, end)}
          onKeyDown={(event) => stepped(event, axis, Math.min(end.value, last), end.move)}
        />
      ))}
    </div>
  );
});
