import { CircleCheck, MousePointer2, RotateCcw, Sprout, TriangleAlert, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { namesOf } from '#shared/core/names';
import { setValue } from '#shared/preset/edit';
import { edit } from '../state/document';
import { Button, IconButton } from '../ui/Button';
import { Segmented, Select } from '../ui/Choices';
import { NumberInput } from '../ui/TextInput';
import { goToNextGap } from './cycling';
import { count } from './edits';
import { selectRule, showMap, useTiles } from './state';
import type { Bench } from './useBench';

const LAST_ROW = 100_000_000;

const MAPS = [
  { value: 'river', label: 'River' },
  { value: 'test', label: 'Test map' },
] as const;

const BRUSHES = [
  { brush: undefined, label: 'Select cells', icon: MousePointer2 },
  { brush: '#', label: 'Paint land', icon: Sprout },
  { brush: '~', label: 'Paint water', icon: Waves },
] as const;

export function MapToolbar({ bench }: { bench: Bench }): ReactNode {
  const map = useTiles((state) => state.map);
  const firstRow = useTiles((state) => state.firstRow);
  const unmatched = bench.gaps.reduce((sum, gap) => sum + gap.count, 0);
  return (
    <div className="toolbar">
      <Segmented label="Map" value={map} options={MAPS} onChange={(next) => showMap({ map: next })} />
      <span className="divider" />
      <div className="tiles-biome">
        <Select
          label="Biome"
          value={bench.biome}
          options={namesOf(bench.preset.biomes).map((name) => ({ value: name, label: name }))}
          onChange={(biome) => showBiome(bench, biome)}
        />
      </div>
      {map === 'test' ? (
        <Brushes painted={bench.preset.tiles?.testMap !== undefined} />
      ) : (
        <>
          <span className="muted tiles-label">From row</span>
          <NumberInput
            label="From row"
            width={76}
            value={firstRow}
            limits={[0, LAST_ROW]}
            onChange={(row) => showMap({ firstRow: row })}
          />
        </>
      )}
      <span className="grow" />
      <div role="status" aria-label="Cells with no rule">
        {unmatched === 0 ? (
          <span className="row good tiles-label">
            <CircleCheck />
            Every cell has a rule
          </span>
        ) : (
          <Button
            icon={TriangleAlert}
            className="warning"
            hint="Go to the next one"
            shortcut="N"
            onClick={() => goToNextGap(bench)}
          >
            {count(unmatched, 'cell')} with no rule
          </Button>
        )}
      </div>
    </div>
  );
}

function Brushes({ painted }: { painted: boolean }): ReactNode {
  const current = useTiles((state) => state.brush);
  const reset = (): void => edit('Reset test map', (text) => setValue(text, ['tiles', 'testMap'], undefined));
  return (
    <>
      {BRUSHES.map(({ brush, ...look }) => (
        <IconButton
          key={look.label}
          {...look}
          pressed={brush === current}
          onClick={() => useTiles.setState({ brush })}
        />
      ))}
      <IconButton icon={RotateCcw} label="Reset the test map" disabled={!painted} onClick={reset} />
    </>
  );
}

/** Takes a biome's rules and sheet in hand, and goes to it if this stretch of river has it. */
function showBiome(bench: Bench, biome: string): void {
  const { biomes, columns } = bench.survey;
  const [first, last] = [biomes.indexOf(biome), biomes.lastIndexOf(biome)];
  const row = Math.min(last, first + 24);
  useTiles.setState({ biome, cell: first < 0 ? undefined : row * columns + (columns >> 1) });
  selectRule(undefined);
}
