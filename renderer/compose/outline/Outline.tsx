// The left panel: everything that the preset is made of.
import { Settings2 } from 'lucide-react';
import { memo, useDeferredValue, useState, type MouseEvent, type ReactNode } from 'react';
import type { ChunkDefinition } from '#shared/terrains/cave/compose/references';
import type { Chunks } from '#shared/terrains/cave/expression/compile';
import type { Family } from '#shared/preset/items';
import { byName, namesOf } from '#shared/core/names';
import { valueAt } from '#shared/preset/edit';
import type { Preset } from '#shared/terrains/preset';
import { useDocument } from '../../state/document';
import { select, type Selection } from '../../state/session';
import { ActionButton } from '../../ui/Button';
import { Section } from '../../ui/Layout';
import { ContextMenu } from '../../ui/Menu';
import { biomeColour } from '../../views/colours';
import { addBiomeAction, partMenu, pasteAction, settingsAction } from '../../editing/actions';
import { useCopied } from '../../editing/clipboard';
import { carryChunk } from '../../editing/drag';
import { ChunkSketch } from '../../editing/Sketch';
import { partOf, useSelection } from '../../editing/selection';
import { useReveal } from '../../ui/useReveal';
import { BiomeRow } from './BiomeRow';
import { BuiltIns } from './BuiltIns';
import { LibraryButton } from './Library';
import './outline.css';

const FILTER_FROM = 24;

export function Outline(): ReactNode {
  // Deferred, so that the preview and the control being dragged come first.
  const draft = useDeferredValue(useDocument((state) => state.draft));
  return (
    <div className="panel outline">
      <Lists draft={draft} selection={useSelection()} />
      <BuiltIns />
    </div>
  );
}

const Lists = memo(function Lists({ draft, selection }: { draft: Preset; selection: Selection }): ReactNode {
  const [typed, setTyped] = useState('');
  const editable = useDocument((state) => state.editable);
  // A new part is selected a moment before the deferred lists have it.
  const part = partOf(selection);
  const list = useReveal(
    part && valueAt(draft, [part.family, part.name]) ? `${part.family} ${part.name}` : undefined,
  );
  const biomes = namesOf(draft.biomes);
  const isLong = biomes.length + Object.keys(draft.kind === 'cave' ? draft.chunks : {}).length >= FILTER_FROM;
  const filter = isLong ? typed : '';
  return (
    <ContextMenu items={part ? partMenu(part) : [pasteAction]}>
      <nav ref={list} inert={!editable} aria-label="Parts of the preset" onContextMenu={selectUnderPointer}>
        <div className="outline-top">
          <button
            type="button"
            className="item"
            aria-current={selection.kind === 'preset'}
            onClick={settingsAction.run}
          >
            <Settings2 className="muted" />
            {draft.kind === 'cave' ? 'Cave' : 'River'} settings
          </button>
          {isLong && (
            <input
              className="input"
              type="search"
              aria-label="Find a biome or chunk"
              placeholder="Find…"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          )}
        </div>
        <Section
          title="Biomes"
          tools={
            <>
              <PasteButton family="biomes" />
              <ActionButton action={addBiomeAction} />
            </>
          }
        >
          {matching(biomes, filter).map((name) => (
            <BiomeRow
              key={name}
              name={name}
              biome={byName(draft.biomes, name)!}
              colour={biomeColour(draft, name)}
              selected={selection.kind === 'biome' && selection.biome === name}
            />
          ))}
          {biomes.length === 0 && (
            <p className="muted">There is nothing to fly through yet. Add a biome with +.</p>
          )}
        </Section>
        {draft.kind === 'cave' && (
          <Gallery
            chunks={draft.chunks}
            height={draft.height}
            filter={filter}
            selected={selection.kind === 'chunk' ? selection.chunk : undefined}
          />
        )}
      </nav>
    </ContextMenu>
  );
});

/** The menu is for the selected part, so a right click selects first. */
function selectUnderPointer({ target }: MouseEvent): void {
  (target as Element).closest<HTMLElement>('[aria-current=false]')?.click();
}

/** Appears beside the list that the last copy would join. */
function PasteButton({ family }: { family: Family }): ReactNode {
  const { part, kind } = useCopied();
  const fits = useDocument(({ draft }) => draft.kind === kind);
  if (!fits || part?.family !== family) return null;
  return (
    <ActionButton action={pasteAction} look="quiet" hint={`Paste ${part.name}`} shortcut="Mod+V">
      Paste
    </ActionButton>
  );
}

function matching(names: string[], filter: string): string[] {
  return names.filter((name) => name.toLowerCase().includes(filter.trim().toLowerCase()));
}

interface GalleryProps {
  chunks: Chunks;
  height: number;
  filter: string;
  selected: string | undefined;
}

const Gallery = memo(function Gallery({ chunks, height, filter, selected }: GalleryProps): ReactNode {
  const names = Object.keys(chunks);
  return (
    <Section
      title="Chunks"
      tools={
        <>
          <PasteButton family="chunks" />
          <LibraryButton />
        </>
      }
    >
      <div className="gallery">
        {matching(names, filter).map((name) => (
          <ChunkTile
            key={name}
            name={name}
            chunk={chunks[name]}
            height={height}
            selected={name === selected}
          />
        ))}
      </div>
      <p className="muted outline-hint">
        {names.length > 0 ? 'Drag a chunk onto a biome to use it. ' : ''}Press + for the library.
      </p>
    </Section>
  );
});

interface ChunkTileProps {
  name: string;
  chunk: ChunkDefinition;
  height: number;
  selected: boolean;
}

const ChunkTile = memo(function ChunkTile({ name, chunk, height, selected }: ChunkTileProps): ReactNode {
  return (
    <button
      type="button"
      className="gallery-tile"
      title={name}
      aria-current={selected}
      onClick={() => select({ kind: 'chunk', chunk: name })}
      {...carryChunk(name)}
    >
      <ChunkSketch chunk={chunk} height={height} />
      <span className="truncate">{name}</span>
    </button>
  );
});
