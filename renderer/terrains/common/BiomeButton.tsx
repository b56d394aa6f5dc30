import type { ComponentProps, ReactNode } from 'react';
import type { OpenRange } from '#shared/core/numbers';
import { SPEED_LIMITS } from '#shared/preset/common';
import type { Scheduled } from '#shared/preset/slots';
import { selectPart } from '../../editing/selection';
import type { BiomeRowProps } from './editor';

/** A biome in the outline. Its child is its picture. */
export function BiomeButton({
  biome,
  selected,
  className = '',
  children,
}: BiomeRowProps & Pick<ComponentProps<'button'>, 'className' | 'children'>): ReactNode {
  const { name } = biome;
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
        <small className="muted truncate">{whenOf(biome)}</small>
      </span>
    </button>
  );
}

function whenOf({ weight, speeds, distance }: Scheduled): string {
  if (weight === 0) return 'never';
  const limits = [describe('speed', speeds, SPEED_LIMITS), describe('distance', distance, [0, Infinity])];
  return limits.filter(Boolean).join(', ') || 'anywhere';
}

function describe(axis: string, range: OpenRange | undefined, [least, most]: OpenRange): string {
  const [low, high] = [range?.[0] ?? least, range?.[1] ?? most];
  if (high === most) return low === least ? '' : `${axis} ${low}+`;
  return low === high ? `${axis} ${low}` : low === least ? `${axis} ≤ ${high}` : `${axis} ${low}–${high}`;
}
