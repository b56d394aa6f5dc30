import { Grid3x3, TriangleAlert } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { RiverPreset } from '#shared/terrains/river/schema';
import type { RiverCells } from '#shared/tiles/river';
import { findChanges } from '#shared/tiles/survey';
import { useDrop } from '../files/drop';
import { openPreset } from '../files/open';
import { perform } from '../state/actions';
import { useDocument, usePreset } from '../state/document';
import { Button } from '../ui/Button';
import { FixFirst } from '../ui/FixFirst';
import { Empty } from '../ui/Layout';
import { Split } from '../ui/Split';
import { CellPanel } from './CellPanel';
import { CoveragePanel } from './CoveragePanel';
import { previewRule } from './cycling';
import { ImportDialog } from './ImportDialog';
import { MapCanvas } from './MapCanvas';
import { MapToolbar } from './MapToolbar';
import { isPreset, offerRules, RULE_FILES } from './ruleFiles';
import { RulesPanel } from './RulesPanel';
import { SetBar } from './SetBar';
import { SheetDialog } from './SheetDialog';
import { takeImage } from './sheetFiles';
import { SheetPanel } from './SheetPanel';
import { useTiles } from './state';
import { useBench, useRiver } from './useBench';
import './tiles.css';

export function TilesWorkspace(): ReactNode {
  const preset = usePreset();
  const opened = useDocument((state) => state.opened);
  const valid = useDocument((state) => state.valid);
  // Rules are edited by their place in the list, so what is on show has to be what the text says now.
  if (!valid) return <FixFirst />;
  if (preset.kind === 'river') return <RiverLoader key={opened} preset={preset} />;
  return (
    <Empty
      icon={Grid3x3}
      title="Tiles give a river its shore"
      text="Each cell of a river gets its art from rules that look at the eight cells around it. A cave is drawn from its biomes' colours, which are in Compose."
    >
      <Button look="primary" onClick={() => void perform({ run: () => openPreset({ builtIn: 'river' }) })}>
        Open the built-in river
      </Button>
    </Empty>
  );
}

function RiverLoader({ preset }: { preset: RiverPreset }): ReactNode {
  const { river, error } = useRiver(preset);
  if (error) return <Empty icon={TriangleAlert} title="The river cannot be made" text={error} />;
  return river ? (
    <Editor preset={preset} river={river} />
  ) : (
    <p className="muted tiles-note">Making the river…</p>
  );
}

function Editor({ preset, river }: { preset: RiverPreset; river: RiverCells }): ReactNode {
  const bench = useBench(preset, river);
  const { cell, art, sheet } = bench;
  const tile = useTiles((state) => state.trial?.tile);
  const reach = useTiles((state) => state.reach);
  const settingUp = useTiles((state) => state.settingUpSheet);
  const shown = useMemo(() => {
    if (cell === undefined || tile === undefined) return { tiles: bench.tiles, changed: [] };
    const tiles = previewRule(bench, cell, tile, reach);
    return { tiles, changed: findChanges(bench.tiles, tiles) };
  }, [bench, cell, tile, reach]);

  useDrop(['png'], (file) => takeImage(bench, file));
  useDrop(RULE_FILES, (file) => !isPreset(file) && offerRules(file));

  // Cycling tiles leaves the rules as they are, so their list is not rendered again for it.
  const rules = useMemo(() => <RulesPanel bench={bench} />, [bench]);
  const map = (
    <div className="tiles-centre">
      <MapToolbar bench={bench} />
      <MapCanvas bench={bench} {...shown} />
    </div>
  );
  const side = (
    <div className="panel">
      <CellPanel bench={bench} {...shown} />
      <SheetPanel bench={bench} />
      <CoveragePanel bench={bench} />
    </div>
  );
  return (
    <div className="tiles-workspace">
      <SetBar bench={bench} />
      <Split
        id="tiles"
        panes={[
          { id: 'rules', size: 300, minSize: 270, content: rules },
          { id: 'map', minSize: 480, content: map },
          { id: 'cell', size: 324, minSize: 300, content: side },
        ]}
      />
      {settingUp && sheet && typeof art !== 'string' && (
        <SheetDialog bench={bench} art={art} counted={sheet} />
      )}
      <ImportDialog bench={bench} />
    </div>
  );
}
