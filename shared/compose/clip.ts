// Carries a chunk or a biome from one preset to another. A clip is a small preset with only what it needs.
import { Refusal } from '../core/failure';
import { byName, namesOf } from '../core/names';
import { readDocument } from '../preset/document';
import { setValues, type Change } from '../preset/edit';
import { excerptsIn, insertExcerpts } from '../preset/excerpts';
import { presetSchema, type Preset } from '../preset/preset';
import { upgrade } from '../preset/upgrade';
import { freeChunkName, renameChunk } from '../terrains/cave/compose/chunks';
import { chunksNamedIn, renameCalls } from '../terrains/cave/compose/references';
import { BUILTINS } from '../terrains/cave/expression/builtins';
import type { CavePreset } from '../terrains/cave/schema';
import { artOf, rulesOf, type Tiled } from '../tiles/sets';
import { freeName, type Part } from './parts';

type Renaming = [from: string, to: string];

export interface Pasted {
  text: string;
  /** The first biome that came, or else the first chunk, by its name here. */
  part: Part;
  /** What had to take another name. */
  renamed: Renaming[];
}

/** A preset and a clip, once the preset has what the clip's biomes need and they are ready to move in. */
interface Merged {
  text: string;
  clipText: string;
  /** The clip's chunks, by their names in the preset. */
  chunks?: Renaming[];
  /** The preset's own chunks that gave up their names. */
  displaced?: Renaming[];
}

/** A biome takes along the chunks that it calls, or the river's tiles, from which it takes what it leaves out. */
export function copyPart(text: string, preset: Preset, { family, name }: Part): string {
  const copy = (clip: string, path: string[], names: string[]): string => {
    const wanted = excerptsIn(text, path).filter((excerpt) => names.includes(excerpt.name!));
    return insertExcerpts(clip, path, wanted);
  };
  const empty = `{\n  "version": ${preset.version},\n  "kind": "${preset.kind}",\n  "biomes": []\n}`;
  const clip = copy(empty, [family], [name]);
  if (family === 'chunks') return clip;
  if (preset.kind === 'river') return copy(clip, [], ['tiles']);
  return copy(clip, ['chunks'], chunksNamedIn(byName(preset.biomes, name)!.chunks, preset.chunks));
}

/** Nothing of the preset's is replaced. A chunk that it already has, name and all, is not added twice. */
export function pasteParts(text: string, preset: Preset, copied: string): Pasted {
  const merged = merge(text, preset, upgrade(copied));
  const taken = new Set(namesOf(preset.biomes));
  const excerpts = excerptsIn(merged.clipText, ['biomes']);
  const biomes = excerpts.map(({ name }): Renaming => {
    const free = freeName(name!, (wanted) => taken.has(wanted));
    taken.add(free);
    return [name!, free];
  });
  const { chunks = [], displaced = [] } = merged;
  const first = biomes[0] ?? chunks[0];
  if (!first) throw new Refusal('There is no chunk or biome in that.');

  const arriving = excerpts.map((excerpt, index) => ({ ...excerpt, name: biomes[index][1] }));
  return {
    text: insertExcerpts(merged.text, ['biomes'], arriving),
    part: { family: biomes.length > 0 ? 'biomes' : 'chunks', name: first[1] },
    renamed: [...biomes, ...chunks, ...displaced].filter(([from, to]) => from !== to),
  };
}

function merge(text: string, preset: Preset, clipText: string): Merged {
  const { value: clip } = readDocument(clipText, presetSchema);
  if (!clip) throw new Refusal('That is not a chunk or a biome. Copy one first, here or in another preset.');
  if (clip.kind !== preset.kind)
    throw new Refusal(`That is part of a ${clip.kind}, and this is a ${preset.kind}.`);
  if (clip.kind === 'cave') return mergeChunks(text, preset as CavePreset, clipText, clip);
  const changes = clip.biomes.flatMap(({ name }) => tilesToKeep(name, clip, preset));
  return { text, clipText: setValues(clipText, changes) };
}

/** What a biome must have of its own to look on this river as it did on the clip's. */
function tilesToKeep(biome: string, clip: Tiled, river: Tiled): Change[] {
  const arrived = { tiles: river.tiles, biomes: clip.biomes };
  const change = (key: string, value: unknown): Change => [['biomes', biome, 'tiles', key], value];
  const changes: Change[] = [];

  const art = artOf(clip, biome);
  const artHere = artOf(arrived, biome);
  if (!isSame(art, artHere)) {
    changes.push(change(typeof art === 'string' ? 'palette' : 'tileset', art));
    // A sheet with no image stands between the biome and the river's own sheet.
    if (typeof art === 'string' && typeof artHere !== 'string') changes.push(change('tileset', {}));
  }

  const { rules, outside } = rulesOf(clip, biome);
  const rulesHere = rulesOf(arrived, biome);
  const bringsRules = !isSame(rules, rulesHere.rules);
  if (bringsRules || outside !== rulesHere.outside) changes.push(change('outside', outside));
  if (bringsRules) changes.push(change('rules', rules));
  return changes;
}

function mergeChunks(text: string, preset: CavePreset, clipText: string, clip: CavePreset): Merged {
  // A chunk named after a function would take over the clip's calls of that function, so it steps aside.
  const shapes = clip.biomes.flatMap((biome) => biome.chunks);
  const hidden = chunksNamedIn(shapes, { ...clip.chunks, ...BUILTINS });
  const taken = { ...preset.chunks };
  const displaced: Renaming[] = [];
  for (const name of hidden.filter((key) => Object.hasOwn(taken, key) && !Object.hasOwn(clip.chunks, key))) {
    const free = freeChunkName(taken, name);
    text = renameChunk(text, readDocument(text, presetSchema).value as CavePreset, name, free);
    taken[free] = taken[name];
    displaced.push([name, free]);
  }

  const names = new Map<string, string>();
  const added = excerptsIn(clipText, ['chunks']).flatMap((excerpt) => {
    const name = excerpt.name!;
    const chunk = clip.chunks[name];
    const isHere = (key: string): boolean => Object.hasOwn(taken, key) && isSame(taken[key], chunk);
    // Pasting again finds the copy that was made the first time.
    const free = freeName(name, (key) => !isHere(key) && freeChunkName(taken, key) !== key);
    const isNew = !isHere(free);
    taken[free] = chunk;
    names.set(name, free);
    return isNew ? [{ ...excerpt, name: free }] : [];
  });
  const calls = clip.biomes.flatMap(({ name: biome, chunks }) =>
    chunks.map(({ shape }, entry): Change => [
      ['biomes', biome, 'chunks', entry, 'shape'],
      renameCalls(shape, clip.chunks, names),
    ]),
  );
  return {
    text: insertExcerpts(text, ['chunks'], added),
    clipText: setValues(clipText, calls),
    chunks: [...names],
    displaced,
  };
}

/** For values that a schema has read, whose keys are therefore in one order. */
function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
