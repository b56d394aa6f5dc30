// Edits of a cave's chunks that reach into everything that names them. Each takes the preset's text and value.
import { freeName, refuseName } from '../../../compose/parts';
import { Refusal } from '../../../core/failure';
import { namesOf } from '../../../core/names';
import { renameMember, setValue, setValues, type Change } from '../../../preset/edit';
import { isBuiltin, isVariable } from '../expression/builtins';
import type { Chunks } from '../expression/compile';
import { isName } from '../expression/parse';
import type { CavePreset } from '../schema';
import { chunkCalls, expressionsOf, renameCalls, replaceName, usesOf, type Chunk } from './references';
import { keepTerms } from './stack';
import { printNumber, removeArgument } from './text';

/** A chunk would hide a function of the same name, and so change the shapes that use it. */
export function freeChunkName(chunks: object, wanted: string): string {
  return freeName(wanted, (name) => Object.hasOwn(chunks, name) || isBuiltin(name));
}

export function freeParameterName({ params }: Chunk, wanted: string): string {
  return freeName(wanted, (name) => namesOf(params).includes(name) || isVariable(name));
}

export function renameChunk(text: string, preset: CavePreset, name: string, next: string): string {
  refuseUnwritable(next, Object.keys(preset.chunks), 'chunk');
  if (isBuiltin(next)) throw new Refusal(`"${next}" is the name of a function.`);
  const names = new Map([[name, next]]);
  const changes = usesOf(preset, name).map((use): Change => [
    use.path,
    renameCalls(use.text, preset.chunks, names),
  ]);
  return renameMember(setValues(text, changes), ['chunks', name], next);
}

/** The biomes that would have no shape left without this chunk. */
export function biomesNeeding({ biomes, chunks }: CavePreset, name: string): string[] {
  return namesOf(
    biomes.filter((biome) =>
      biome.chunks.every(({ shape }) => withoutChunk(shape, chunks, name) === undefined),
    ),
  );
}

/** Its layers go too, and any shape that has no other chunk. */
export function deleteChunk(text: string, preset: CavePreset, name: string): string {
  const uses = usesOf(preset, name).map((use) => ({
    ...use,
    rest: withoutChunk(use.text, preset.chunks, name),
  }));
  const trimmed = uses.flatMap(({ path, rest }): Change[] => (rest === undefined ? [] : [[path, rest]]));
  // One at a time and last first, so that the comments of the shapes that stay keep their places.
  return uses
    .filter(({ rest }) => rest === undefined)
    .reduceRight(
      (done, { path }) => setValue(done, path.slice(0, -1), undefined),
      setValues(text, [...trimmed, [['chunks', name], undefined]]),
    );
}

export function renameParameter(
  text: string,
  preset: CavePreset,
  chunk: string,
  name: string,
  next: string,
): string {
  refuseUnwritable(next, namesOf(preset.chunks[chunk].params), 'parameter');
  const followed = setValues(text, mentionsReplaced(preset, chunk, name, next));
  return renameMember(followed, ['chunks', chunk, 'params', name], next);
}

/** The chunk keeps the parameter's default in its place, and shapes lose their argument for it. */
export function deleteParameter(text: string, preset: CavePreset, chunk: string, name: string): string {
  const { params } = preset.chunks[chunk];
  const index = namesOf(params).indexOf(name);
  const callers = usesOf(preset, chunk).map(({ path, text: shape }): Change => {
    const calls = chunkCalls(shape, preset.chunks).filter((call) => call.name === chunk);
    return [path, calls.reduceRight((done, call) => removeArgument(done, call, index), shape)];
  });
  return setValues(text, [
    ...mentionsReplaced(preset, chunk, name, printNumber(params[index].default)),
    ...callers,
    [['chunks', chunk, 'params', name], undefined],
  ]);
}

function mentionsReplaced(
  { chunks }: CavePreset,
  chunk: string,
  name: string,
  replacement: string,
): Change[] {
  return expressionsOf(chunks[chunk]).map(({ path, text }) => [
    ['chunks', chunk, ...path],
    replaceName(text, name, replacement),
  ]);
}

/** Absent if no chunk would be left. */
function withoutChunk(shape: string, chunks: Chunks, name: string): string | undefined {
  const doomed = chunkCalls(shape, chunks).filter((call) => call.name === name);
  if (doomed.length === 0) return shape;
  const rest = keepTerms(
    shape,
    (term) => !doomed.some(({ from }) => from >= term[0].from && from < term.at(-1)!.to),
  );
  return rest !== shape && chunkCalls(rest, chunks).length > 0 ? rest : undefined;
}

function refuseUnwritable(name: string, others: readonly string[], noun: string): void {
  refuseName(name, others, noun);
  if (!isName(name)) throw new Refusal(`A ${noun}'s name has letters, digits and _, and no digit first.`);
  if (isVariable(name)) throw new Refusal(`"${name}" already has a meaning in expressions.`);
}
