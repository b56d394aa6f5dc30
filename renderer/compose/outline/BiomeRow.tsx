import { memo, type ReactNode } from 'react';
import type { OpenRange } from '#shared/core/numbers';
import type { Scheduled } from '#shared/preset/slots';
import { SPEED_LIMITS } from '#shared/preset/common';
import type { Preset } from '#shared/terrains/preset';
import { newShape } from '../../editing/commands';
import { useChunkDrop } from '../../editing/drag';
import { RiverPicture } from '../../editing/RiverPicture';
import { ShapePicture } from '../../editing/ShapePicture';
import { selectPart } from '../../editing/selection';

interface BiomeRowProps {
  name: string;
  biome: Preset['biomes'][number];
  colour: string;
  selected: boolean;
}

export const BiomeRow = memo(function BiomeRow({ name, biome, colour, selected }: BiomeRowProps): ReactNode {
  const isCave = 'chunks' in biome;
  const drop = useChunkDrop(isCave ? (chunk) => newShape(name, chunk) : undefined);
  return (
    <div {...drop}>
      <button
        type="button"
        className={`item biome-row ${isCave ? '' : 'wide'}`}
        aria-current={selected}
        onClick={() => selectPart({ family: 'biomes', name })}
      >
        {isCave ? (
          <ShapePicture shape={biome.chunks[0].shape} colours={biome.colors} />
        ) : (
          <RiverPicture biome={biome} colour={colour} />
        )}
        <span className="grow">
          <span className="truncate">{name}</span>
          <small className="muted truncate">{whenOf(biome)}</small>
        </span>
      </button>
    </div>
  );
});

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
