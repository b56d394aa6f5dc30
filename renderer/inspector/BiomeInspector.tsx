import { useState, type ReactNode } from 'react';
import { caveBiome } from '#shared/terrains/cave/schema';
import { GENERATORS, type GeneratorName } from '#shared/terrains/river/compose/biomes';
import { useValue } from '../state/document';
import { Segmented } from '../ui/Choices';
import { Section } from '../ui/Layout';
import { Settings } from '../ui/Settings';
import { PartHeader } from './PartHeader';
import { RiverColours, RiverGenerator, RiverObjects } from './RiverSettings';
import { Shapes } from './Shapes';

type Page = 'terrain' | 'rules' | 'objects';

const CAVE_PAGES = [
  { value: 'terrain', label: 'Terrain' },
  { value: 'rules', label: 'Rules and colours' },
] as const;

const RIVER_PAGES = [
  { value: 'terrain', label: 'Terrain' },
  { value: 'rules', label: 'Rules' },
  { value: 'objects', label: 'Objects' },
] as const;

const RULES = ['weight', 'length', 'speeds', 'distance'];

export function BiomeInspector({ name, entry }: { name: string; entry: number }): ReactNode {
  const [page, setPage] = useState<Page>('terrain');
  const path = ['biomes', name];
  const generator = useValue<GeneratorName | undefined>([...path, 'generator']);
  const schema = generator ? GENERATORS.get(generator)! : caveBiome;
  return (
    <>
      <PartHeader family="biomes" name={name} />
      <div className="inspector-pages">
        <Segmented<Page>
          label="Page"
          value={page}
          options={generator ? RIVER_PAGES : CAVE_PAGES}
          onChange={setPage}
        />
      </div>
      {page === 'terrain' &&
        (generator ? (
          <RiverGenerator key={name} biome={name} generator={generator} />
        ) : (
          <Shapes key={name} biome={name} entry={entry} />
        ))}
      {page === 'rules' && (
        <>
          <Section title="When it appears">
            <Settings
              key={name}
              schema={schema}
              path={path}
              only={RULES.filter((key) => key in schema.shape)}
            />
          </Section>
          <Section title="Colours">
            {generator ? (
              <RiverColours biome={name} />
            ) : (
              <Settings schema={caveBiome.shape.colors} path={[...path, 'colors']} />
            )}
          </Section>
        </>
      )}
      {page === 'objects' && <RiverObjects key={name} biome={name} />}
    </>
  );
}
