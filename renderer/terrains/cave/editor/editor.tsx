import { Mountain } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { CAVE_STARTER } from '#shared/terrains/cave/compose/starter';
import { caveBiome, cavePreset, type CavePreset } from '#shared/terrains/cave/schema';
import { newShape } from '../../../editing/commands';
import { useChunkDrop } from '../../../editing/drag';
import { Section } from '../../../ui/Layout';
import { Settings } from '../../../ui/Settings';
import { Split } from '../../../ui/Split';
import { Appearance } from '../../common/Appearance';
import { BiomeButton } from '../../common/BiomeButton';
import type { BiomeProps, BiomeRowProps, TerrainEditor } from '../../common/editor';
import { ChunkInspector } from './ChunkInspector';
import { Gallery } from './Gallery';
import { ShapePicture } from './ShapePicture';
import { Shapes } from './Shapes';

export const caveEditor: TerrainEditor<CavePreset> = {
  icon: Mountain,
  starter: CAVE_STARTER,
  schema: cavePreset,
  biomePages: [
    { label: 'Terrain', Page: Shapes },
    { label: 'Rules and colours', Page: RulesAndColours },
  ],
  // A cave is wide, and leaves room for the chart under it.
  arrange: ({ preview, outline, chart, inspector }) => [
    { ...outline, size: 216 },
    { id: 'centre', content: <Split id="cave-centre" vertical panes={[preview, chart]} />, minSize: 480 },
    inspector,
  ],
  BiomeRow: memo(BiomeRow),
  Gallery,
  ChunkInspector,
};

function BiomeRow(props: BiomeRowProps<CavePreset>): ReactNode {
  const { name, chunks, colors } = props.biome;
  const drop = useChunkDrop((chunk) => newShape(name, chunk));
  return (
    <div {...drop}>
      <BiomeButton {...props}>
        <ShapePicture shape={chunks[0].shape} colours={colors} />
      </BiomeButton>
    </div>
  );
}

function RulesAndColours({ biome }: BiomeProps): ReactNode {
  return (
    <>
      <Appearance biome={biome} schema={caveBiome} />
      <Section title="Colours">
        <Settings schema={caveBiome.shape.colors} path={['biomes', biome, 'colors']} />
      </Section>
    </>
  );
}
