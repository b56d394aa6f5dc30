import type { ReactNode } from 'react';
import type { Preset } from '#shared/terrains/preset';
import { biomeColour } from '../views/colours';

export function BiomeName({ preset, biome }: { preset: Preset; biome: string }): ReactNode {
  return (
    <span className="row">
      <span className="balance-dot" style={{ background: biomeColour(preset, biome) }} />
      <span className="truncate">{biome}</span>
    </span>
  );
}
