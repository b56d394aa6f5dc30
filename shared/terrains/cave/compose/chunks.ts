// Edits of a cave's chunks that reach into everything that names them. Each takes the preset's text and value.
import { freeName, refuseName } from '../../../preset/items';
import { Refusal } from '../../../core/failure';
import { namesOf } from '../../../core/names';
import { renameMember, setValues, type Change } from '../../../preset/edit';
import { deleteMember } from '../../../preset/excerpts';
import { isBuiltin, isVariable } from '../expression/builtins';
import { isName } from '../expression/parse';
import type { CavePreset } from '../schema';
import {
  chunkCalls,
  expressionsOf,
  readableUsesOf,
  renameCalls,
  replaceName,
  usesOf,
  type ChunkDefinition,
} from './references';
import { printNumber, removeArgument } from './text';

/** A chunk would hide a function of the same name, and so change the shapes that use it. */
export function freeChunkName(chunks: object, wanted: string): string {
  return freeName(wanted, (name) => Object.hasOwn(chunks, name) || isBuiltin(name));
}

export function freeParameterName({ params }: ChunkDefinition, wanted: string): string {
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
  const callers = readableUsesOf(preset, chunk).map(({ path, text: shape }): Change => {
    const calls = chunkCalls(shape, preset.chunks).filter((call) => call.name === chunk);
    return [path, calls.reduceRight((done, call) => removeArgument(done, call, index), shape)];
  });
  const mentions = mentionsReplaced(preset, chunk, name, printNumber(params[index].default));
  return deleteMember(setValues(text, [...mentions, ...callers]), ['chunks', chunk, 'params', name]);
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

function refuseUnwritable(name: string, others: readonly string[], noun: string): void {
  refuseName(name, others, noun);
  if (!isName(name)) throw new Refusal(`A ${noun}'s name has letters, digits and _, and no digit first.`);
  if (isVariable(name)) throw new Refusal(`"${name}" already has a meaning in expressions.`);
}
