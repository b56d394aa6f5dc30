// Carries a chunk or a biome from one preset to another. A clip is a small preset with only what it needs.
import { freeChunkName, renameChunk } from '../terrains/cave/compose/chunks';
import { chunksNamedIn, renameCalls } from '../terrains/cave/compose/references';
import { BUILTINS } from '../terrains/cave/expression/builtins';
import type { CavePreset } from '../terrains/cave/schema';
import { Refusal } from '../core/failure';
import { byName, namesOf } from '../core/names';
import { readDocument } from '../preset/document';
import { setValues, type Change } from '../preset/edit';
import { presetSchema, type Preset } from '../preset/preset';
import { printJson } from '../preset/print';
import { upgrade } from '../preset/upgrade';
import { freeName, writtenAt, type Part } from './parts';

type Parts = Record<string, object>;

export interface Pasted {
  text: string;
  /** The first biome that came, or else the first chunk, by its name here. */
  part: Part;
  /** What had to take another name. */
  renamed: [from: string, to: string][];
}

export function copyPart(text: string, preset: Preset, { family, name }: Part): string {
  const { version, kind } = preset;
  const biomes = family === 'biomes' ? [writtenAt(text, [family, name])] : [];
  if (kind === 'river') return printJson({ version, kind, biomes });
  const needed =
    family === 'chunks' ? [name] : chunksNamedIn(byName(preset.biomes, name)!.chunks, preset.chunks);
  const chunks = Object.fromEntries(needed.map((key) => [key, writtenAt(text, ['chunks', key])]));
  return printJson({ version, kind, chunks, biomes });
}

/** Nothing of the preset's is replaced. A chunk that it already has, name and all, is not added twice. */
export function pasteParts(text: string, preset: Preset, copied: string): Pasted {
  const clipText = upgrade(copied);
  const { value: clip } = readDocument(clipText, presetSchema);
  if (!clip) throw new Refusal('That is not a chunk or a biome. Copy one first, here or in another preset.');
  if (clip.kind !== preset.kind)
    throw new Refusal(`That is part of a ${clip.kind}, and this is a ${preset.kind}.`);

  const cave =
    clip.kind === 'cave' && preset.kind === 'cave' ? mergeChunks(text, preset, clipText, clip) : undefined;
  const taken = new Set(namesOf(preset.biomes));
  const biomes = namesOf(clip.biomes).map((name): [string, string] => {
    const free = freeName(name, (wanted) => taken.has(wanted));
    taken.add(free);
    return [name, free];
  });
  const chunks = [...(cave?.names ?? [])];
  const first = biomes[0] ?? chunks[0];
  if (!first) throw new Refusal('There is no chunk or biome in that.');

  const written = writtenAt<object[]>(cave?.clipText ?? clipText, ['biomes']);
  return {
    text: setValues(
      cave?.text ?? text,
      biomes.map(([, name], index) => [['biomes', name], { ...written[index], name }]),
    ),
    part: { family: biomes.length > 0 ? 'biomes' : 'chunks', name: first[1] },
    renamed: [...biomes, ...chunks, ...(cave?.displaced ?? [])].filter(([from, to]) => from !== to),
  };
}

function mergeChunks(text: string, preset: CavePreset, clipText: string, clip: CavePreset) {
  // A chunk named after a function would take over the clip's calls of that function, so it steps aside.
  const shapes = clip.biomes.flatMap((biome) => biome.chunks);
  const hidden = chunksNamedIn(shapes, { ...clip.chunks, ...BUILTINS });
  const taken: Parts = { ...preset.chunks };
  const displaced: [string, string][] = [];
  for (const name of hidden.filter((key) => Object.hasOwn(taken, key) && !Object.hasOwn(clip.chunks, key))) {
    const free = freeChunkName(taken, name);
    text = renameChunk(text, readDocument(text, presetSchema).value as CavePreset, name, free);
    taken[free] = taken[name];
    displaced.push([name, free]);
  }

  const written = writtenAt<Parts>(clipText, ['chunks']);
  const names = new Map<string, string>();
  const added: Change[] = [];
  for (const [name, chunk] of Object.entries(clip.chunks)) {
    const isHere = (key: string): boolean =>
      Object.hasOwn(taken, key) && JSON.stringify(taken[key]) === JSON.stringify(chunk);
    // Pasting again finds the copy that was made the first time.
    const free = freeName(name, (key) => !isHere(key) && freeChunkName(taken, key) !== key);
    if (!isHere(free)) added.push([['chunks', free], written[name]]);
    taken[free] = chunk;
    names.set(name, free);
  }
  const calls = clip.biomes.flatMap(({ name: biome, chunks }) =>
    chunks.map(({ shape }, entry): Change => [
      ['biomes', biome, 'chunks', entry, 'shape'],
      renameCalls(shape, clip.chunks, names),
    ]),
  );
  return { text: setValues(text, added), clipText: setValues(clipText, calls), names, displaced };
}
