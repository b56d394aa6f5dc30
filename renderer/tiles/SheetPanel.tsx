import { Ellipsis, FolderSearch, Grid3x3, ImageDown, ImagePlus, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { isEmbedded } from '#shared/files/dataUrl';
import { idOf } from '#shared/tiles/compile';
import { renumberTiles } from '#shared/tiles/edit';
import { ownSet } from '#shared/tiles/sets';
import { tilesAlong } from '#shared/tiles/sheet';
import { PALETTES } from '#shared/tiles/shore/palettes';
import { perform, useActions, type Action } from '../state/actions';
import { edit, editValue } from '../state/document';
import { notify } from '../state/notices';
import { ActionButton, Button, IconButton } from '../ui/Button';
import { Segmented } from '../ui/Choices';
import { Section } from '../ui/Layout';
import { Menu } from '../ui/Menu';
import { tryTile } from './cycling';
import { replaceSet } from './edits';
import { setVariant } from './RuleEditor';
import { chooseImage, fileNameOf, saveImage } from './sheetFiles';
import { SheetView, type Outline } from './SheetView';
import { useTiles } from './state';
import type { Bench } from './useBench';

export function SheetPanel({ bench }: { bench: Bench }): ReactNode {
  const { preset, biome, art, sheet, problem, cell, table } = bench;
  const trial = useTiles((state) => state.trial);
  const picking = useTiles((state) => state.picking);
  const index = useTiles((state) => state.rule);
  const rule = index === undefined ? undefined : table.rules.at(index);
  const [setUp, choose, ...more] = sheetActions(bench);
  const stopPicking = {
    id: 'tiles.stopPicking',
    group: 'Tiles',
    label: 'Stop picking a tile',
    shortcut: 'Escape',
    alias: true,
    enabled: () => picking !== undefined,
    run: () => useTiles.setState({ picking: undefined }),
  };
  useActions([setUp, choose, ...more, stopPicking]);

  const pick = (tile: number): void => {
    if (rule && picking !== undefined) setVariant(bench, index!, picking, tile);
    else if (cell !== undefined) tryTile(bench, cell, tile);
    else notify(`That is tile ${tile}. Select a cell of the map to try it there.`);
  };
  const outlines: Outline[] = trial
    ? [{ tile: trial.tile, kind: 'chosen' }]
    : (rule?.tiles.map((tile) => ({ tile: idOf(tile), kind: 'used' })) ?? []);
  const held = sheet ? tilesAlong(sheet.picture.width, sheet) : 0;
  const tools = (
    <>
      {typeof art !== 'string' && (
        <ActionButton action={setUp} look="quiet">
          Set up
        </ActionButton>
      )}
      <ActionButton action={choose} look="quiet">
        {typeof art === 'string' && 'Your own'}
      </ActionButton>
      <Menu trigger={<IconButton icon={Ellipsis} label="More for the sheet" />} items={more} />
    </>
  );
  const name = typeof art === 'string' || isEmbedded(art.image) ? 'Sheet' : `Sheet: ${fileNameOf(art.image)}`;
  const paletteHolder = ownSet(preset, biome)?.palette || preset.biomes.length > 1 ? ['biomes', biome] : [];
  return (
    <Section title={name} tools={tools}>
      {typeof art === 'string' && (
        <Segmented
          label={`Palette of ${biome}`}
          value={art}
          options={PALETTES.map((value) => ({ value, label: value }))}
          onChange={(palette) => editValue('Change palette', [...paletteHolder, 'tiles', 'palette'], palette)}
        />
      )}
      {problem && (
        <div className="card column" role="alert">
          <p className="danger tiles-wrap">{problem}</p>
          <p className="muted">The rules are kept.</p>
          <ActionButton action={{ ...choose, icon: FolderSearch }}>Locate…</ActionButton>
        </div>
      )}
      {sheet && <CopyNote bench={bench} />}
      {sheet && held > sheet.columns && (
        <div className="card column">
          <p>The sheet has grown wider. Every rule still has its tile.</p>
          <Button
            onClick={() =>
              edit('Use the new columns', (text) => renumberTiles(text, preset, biome, sheet.columns, held))
            }
          >
            Use the new columns
          </Button>
        </div>
      )}
      {sheet && (
        <div
          className="sheet-scroller"
          role="group"
          aria-label="Tiles of the sheet"
          tabIndex={0}
          data-picking={picking !== undefined}
        >
          <SheetView sheet={sheet} outlines={outlines} onPick={pick} />
        </div>
      )}
    </Section>
  );
}

/** A browser does not say where a dropped file is, so only one that is chosen can be followed. */
function CopyNote({ bench }: { bench: Bench }): ReactNode {
  if (typeof bench.art === 'string' || !isEmbedded(bench.art.image)) return null;
  return (
    <div className="card row">
      <p className="grow">This is a copy. Link its file, and it reloads as you paint.</p>
      <Button icon={Link} onClick={() => void perform({ run: () => chooseImage(bench) })}>
        Link…
      </Button>
    </div>
  );
}

function sheetActions(bench: Bench): Action[] {
  const { art, sheet, preset } = bench;
  return [
    {
      id: 'setUp',
      label: 'Set up the grid, or make rules from a layout…',
      icon: Grid3x3,
      enabled: () => typeof art !== 'string' && sheet !== undefined,
      run: () => useTiles.setState({ settingUpSheet: true }),
    },
    {
      id: 'image',
      label: 'Choose a PNG sheet, or drop one here…',
      icon: ImagePlus,
      run: () => chooseImage(bench),
    },
    {
      id: 'saveImage',
      label: 'Save the sheet as a PNG…',
      icon: ImageDown,
      enabled: () => sheet !== undefined,
      run: () => saveImage(bench),
    },
    {
      id: 'builtIn',
      label: 'Go back to the built-in shore and its rules',
      enabled: () => [preset.tiles, ownSet(preset, bench.biome)].some((set) => set?.tileset || set?.rules),
      run: () =>
        replaceSet(bench, 'Use the built-in shore', {
          tileset: undefined,
          outside: undefined,
          rules: undefined,
        }),
    },
  ].map((action) => ({ ...action, id: `tiles.${action.id}`, group: 'Tiles' }));
}
