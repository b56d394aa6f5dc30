// What the designer is looking at. None of it is part of the document, so none of it is saved or undone.
import { create } from 'zustand';
import { successorOf } from '#shared/compose/parts';
import { topSpeed, type Preset } from '#shared/preset/preset';
import { useDocument } from './document';

export const WORKSPACES = ['Compose', 'Tiles', 'Play', 'Balance', 'Source'] as const;
export type Workspace = (typeof WORKSPACES)[number];

export type Selection =
  /** `entry` indexes a cave biome's `chunks`. `place` is the chunk or section of the terrain that shows it. */
  | { kind: 'biome'; biome: string; entry?: number; place?: number }
  | { kind: 'chunk'; chunk: string }
  | { kind: 'preset' };

interface SessionState {
  workspace: Workspace;
  seed: number;
  speed: number;
  selection: Selection | undefined;
  /** The only biome that the preview shows. */
  soloBiome: string | undefined;
  /** Where the preview is asked to look, in pixels along the course. It clears this once it has moved. */
  destination: number | undefined;
  /** Which characters Source is asked to show. It clears this once it has. */
  sourceTarget: { offset: number; length: number } | undefined;
}

export const useSession = create<SessionState>(() => ({
  workspace: 'Compose',
  seed: 0,
  speed: 1,
  selection: undefined,
  soloBiome: undefined,
  destination: undefined,
  sourceTarget: undefined,
}));

/** Short enough to read out or remember. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
}

/** What the preview selected because nothing was, until an edit shows that the designer is working on it. */
let unclaimed: Selection | undefined;

/**
 * Another seed has something else at the selected place. A selection with no place sends the preview to the
 * nearest example of it, and no selection lets the preview stay and select what is there.
 */
export function setSeed(seed: number): void {
  const { selection } = useSession.getState();
  const kept = selection === unclaimed ? undefined : selection;
  useSession.setState({
    seed,
    selection: kept && { ...kept, ...(kept.kind === 'biome' && { place: undefined }) },
  });
}

export function showWorkspace(workspace: Workspace): void {
  useSession.setState({ workspace });
}

/** Terrain and results that are older than the document may name a biome that it no longer has. */
function isGone(selection: Selection | undefined): boolean {
  return selection?.kind === 'biome' && !Object.hasOwn(useDocument.getState().draft.biomes, selection.biome);
}

export function select(selection: Selection): void {
  if (isGone(selection)) return;
  if (!useSession.getState().selection) unclaimed = selection;
  useSession.setState({ selection });
}

/** Opens Compose on a place in the terrain, a part of the preset, or both. */
export function showInCompose(
  target: Partial<Pick<SessionState, 'destination' | 'selection' | 'seed' | 'speed'>>,
): void {
  const instead = isGone(target.selection) && { selection: undefined };
  useSession.setState({ workspace: 'Compose', soloBiome: undefined, ...target, ...instead });
}

export function showInSource({ offset, length }: { offset: number; length: number }): void {
  useSession.setState({ workspace: 'Source', sourceTarget: { offset, length } });
}

useDocument.subscribe(({ opened, preset, draft, valid }, before) => {
  const { seed, speed, selection, soloBiome } = useSession.getState();
  if (opened !== before.opened) {
    useSession.setState({
      seed: preset.seed ?? freshSeed(),
      speed: preset.speeds[0],
      selection: undefined,
      soloBiome: undefined,
      destination: undefined,
      ...(!valid && { workspace: 'Source' }),
    });
  } else if (draft !== before.draft) {
    unclaimed = undefined;
    useSession.setState({
      seed: preset.seed === before.preset.seed ? seed : (preset.seed ?? seed),
      speed: Math.min(speed, topSpeed(preset)),
      selection: selection && followSelection(selection, before.draft, draft),
      soloBiome: soloBiome === undefined ? undefined : followSolo(soloBiome, before.draft, draft),
    });
  }
});

/** A part can be renamed or deleted by a command, an undo or typing in Source, and all of them come here. */
function followSelection(selection: Selection, before: Preset, after: Preset): Selection | undefined {
  if (selection.kind === 'preset') return selection;
  if (selection.kind === 'chunk') {
    const chunk = successorOf(selection.chunk, chunksOf(before), chunksOf(after));
    if (chunk === selection.chunk) return selection;
    return chunk === undefined ? undefined : { kind: 'chunk', chunk };
  }
  const biome = successorOf(selection.biome, before.biomes, after.biomes);
  if (biome === undefined) return undefined;
  if (biome === selection.biome) return selection;
  const isRenamed = !Object.hasOwn(before.biomes, biome);
  return isRenamed ? { ...selection, biome } : { kind: 'biome', biome, entry: selection.entry && 0 };
}

function followSolo(name: string, before: Preset, after: Preset): string | undefined {
  const biome = successorOf(name, before.biomes, after.biomes);
  return biome === undefined || (biome !== name && Object.hasOwn(before.biomes, biome)) ? undefined : biome;
}

function chunksOf(preset: Preset): object {
  return preset.kind === 'cave' ? preset.chunks : {};
}
