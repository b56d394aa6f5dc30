import { CircleCheck, MousePointer2, RotateCcw, Sprout, TriangleAlert, Waves } from 'lucide-react';
import type { ReactNode } from 'react';
import { setValue } from '#shared/preset/edit';
import { edit } from '../state/document';
import { Button, IconButton } from '../ui/Button';
import { Segmented } from '../ui/Choices';
import { NumberInput } from '../ui/TextInput';
import { goToNextGap } from './cycling';
import { count } from './edits';
import { showMap, useTiles } from './state';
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
  return (
    <div className="toolbar">
      <Segmented label="Map" value={map} options={MAPS} onChange={(next) => showMap({ map: next })} />
      <span className="divider" />
      {map === 'test' ? (
        <Brushes painted={bench.preset.tiles?.testMap !== undefined} />
      ) : (
        <>
          <span className="muted tiles-label">
            From<span className="if-roomy"> row</span>
          </span>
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
      <div role="status" aria-label="Cells with no tile">
        {bench.bare.length === 0 ? (
          <span className="row good tiles-label">
            <CircleCheck />
            Every cell has a tile
          </span>
        ) : (
          <Button
            icon={TriangleAlert}
            className="warning"
            hint="Go to the next one"
            shortcut="N"
            onClick={() => goToNextGap(bench)}
          >
            {count(bench.bare.length, 'cell')} with no tile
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
