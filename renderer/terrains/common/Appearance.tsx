import type { ReactNode } from 'react';
import type { ZodObject } from 'zod';
import { Section } from '../../ui/Layout';
import { Settings } from '../../ui/Settings';

const RULES = ['weight', 'length', 'speeds', 'distance'];

export function Appearance({ biome, schema }: { biome: string; schema: ZodObject }): ReactNode {
  return (
    <Section title="When it appears">
      <Settings schema={schema} path={['biomes', biome]} only={RULES.filter((key) => key in schema.shape)} />
    </Section>
  );
}
