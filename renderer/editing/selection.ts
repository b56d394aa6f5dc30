import { useShallow } from 'zustand/react/shallow';
import type { Item } from '#shared/preset/items';
import type { CavePreset } from '#shared/terrains/cave/schema';
import { byName, namesOf, type Named } from '#shared/core/names';
import type { Preset } from '#shared/terrains/preset';
import { useDocument, useValue } from '../state/document';
import { select, useSession, type Selection } from '../state/session';

/** The first biome stands in until the preview has selected something, or for a part that is not there. */
function resolve(selection: Selection | undefined, draft: Preset): Selection {
  if (selection?.kind === 'preset') return selection;
  if (selection?.kind === 'chunk' && draft.kind === 'cave' && Object.hasOwn(draft.chunks, selection.chunk)) {
    return selection;
  }
  if (selection?.kind === 'biome' && byName(draft.biomes, selection.biome)) {
    if (draft.kind === 'river') return selection;
    return {
      ...selection,
      entry: Math.min(selection.entry ?? 0, byName(draft.biomes, selection.biome)!.chunks.length - 1),
    };
  }
  const [biome] = namesOf(draft.biomes);
  return biome === undefined ? { kind: 'preset' } : { kind: 'biome', biome, entry: 0 };
}

export function useSelection(): Selection {
  const selection = useSession((state) => state.selection);
  return useDocument(useShallow((state) => resolve(selection, state.draft)));
}

export function partOf(selection: Selection): Item | undefined {
  if (selection.kind === 'biome') return { family: 'biomes', name: selection.biome };
  return selection.kind === 'chunk' ? { family: 'chunks', name: selection.chunk } : undefined;
}

export function selectPart({ family, name }: Item): void {
  const entry = useDocument.getState().draft.kind === 'cave' ? 0 : undefined;
  select(family === 'biomes' ? { kind: 'biome', biome: name, entry } : { kind: 'chunk', chunk: name });
}

/** For code that only a cave's controls call. */
export function caveDraft(): CavePreset {
  return useDocument.getState().draft as CavePreset;
}

/** A river can be opened before a cave's controls have gone, and they must not be asked to read it. */
let lastCave: CavePreset;

export function useCave<Value>(pick: (cave: CavePreset) => Value): Value {
  return useDocument(({ draft }) => pick(draft.kind === 'cave' ? (lastCave = draft) : lastCave));
}

/** The chunk of the terrain whose draws the inspector's pictures show. */
export function usePlace(): number {
  return useSession(({ selection }) => (selection?.kind === 'biome' && selection.place) || 0);
}

export function useParameterNames(chunk: string | undefined): string[] {
  const params = useValue<Named[] | undefined>(['chunks', chunk ?? '', 'params']);
  return namesOf(params ?? []);
}
