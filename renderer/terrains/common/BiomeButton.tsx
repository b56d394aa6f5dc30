import type { ComponentProps, ReactNode } from 'react';
import type { OpenRange, Range } from '#shared/core/numbers';
import { SPEED_LIMITS } from '#shared/preset/common';
import type { Scheduled } from '#shared/preset/slots';
import { selectPart } from '../../editing/selection';
import { useSpeedPrinter } from '../../ui/units';
import type { BiomeRowProps } from './editor';

/** A biome in the outline. Its child is its picture. */
export function BiomeButton({
  biome,
  selected,
  className = '',
  children,
}: BiomeRowProps & Pick<ComponentProps<'button'>, 'className' | 'children'>): ReactNode {
  const { name } = biome;
  const print = useSpeedPrinter();
  return (
    <button
      type="button"
      className={`item biome-row ${className}`}
      aria-current={selected}
      onClick={() => selectPart({ family: 'biomes', name })}
    >
      {children}
      <span className="grow">
        <span className="truncate">{name}</span>
        <small className="muted truncate">{whenOf(biome, print)}</small>
      </span>
    </button>
  );
}

type Print = (value: number) => string;

function whenOf({ weight, speeds, distance }: Scheduled, printSpeed: Print): string {
  if (weight === 0) return 'never';
  const limits = [
    describe('speed', speeds, SPEED_LIMITS, printSpeed),
    describe('distance', distance, [0, Infinity], String),
  ];
  return limits.filter(Boolean).join(', ') || 'anywhere';
}

function describe(axis: string, range: OpenRange | undefined, [least, most]: Range, print: Print): string {
  const [low, high] = [range?.[0] ?? least, range?.[1] ?? most];
  if (high === most) return low === least ? '' : `${axis} ${print(low)}+`;
  return low === high
    ? `${axis} ${print(low)}`
    : low === least
      ? `${axis} ≤ ${print(high)}`
      : `${axis} ${print(low)}–${print(high)}`;
}
