// Who names whom: shapes call chunks, and a chunk's expressions name its parameters.
import type { Path } from '../../../preset/problems';
import { ROCK_FIELDS, type Chunks } from '../expression/compile';
import { childrenOf, nodesOf, type Expression } from '../expression/parse';
import type { CavePreset } from '../schema';
import { spliceAll, treeOf, type Call } from './text';

export type Chunk = Chunks[string];

/** An expression, and where it is. */
export interface Written {
  path: Path;
  text: string;
}

export interface Use extends Written {
  biome: string;
  entry: number;
}

/** Paths count from the chunk. */
export function expressionsOf({ roof, floor, rocks }: Chunk): Written[] {
  return [
    { path: ['roof'], text: roof },
    { path: ['floor'], text: floor },
    ...rocks.flatMap((rock, index) =>
      ROCK_FIELDS.map((key) => ({ path: ['rocks', index, key], text: rock[key] })),
    ),
  ];
}

/** Inside a chunk's arguments a name is always a built-in function's, so they are not searched. */
export function chunkCalls(shape: string, chunks: object): Call[] {
  const search = (node: Expression): Call[] =>
    node.kind === 'call' && Object.hasOwn(chunks, node.name) ? [node] : childrenOf(node).flatMap(search);
  const root = treeOf(shape);
  return root ? search(root) : [];
}

export function chunksNamedIn(shapes: readonly { shape: string }[], chunks: object): string[] {
  return [...new Set(shapes.flatMap(({ shape }) => chunkCalls(shape, chunks).map(({ name }) => name)))];
}

export function usesOf({ biomes, chunks }: Pick<CavePreset, 'biomes' | 'chunks'>, chunk: string): Use[] {
  return biomes.flatMap(({ name: biome, chunks: entries }) =>
    entries.flatMap(({ shape: text }, entry) =>
      chunkCalls(text, chunks).some(({ name }) => name === chunk)
        ? [{ biome, entry, text, path: ['biomes', biome, 'chunks', entry, 'shape'] }]
        : [],
    ),
  );
}

export function renameCalls(shape: string, chunks: object, names: ReadonlyMap<string, string>): string {
  return spliceAll(
    shape,
    chunkCalls(shape, chunks).map(({ from, name }) => [
      { from, to: from + name.length },
      names.get(name) ?? name,
    ]),
  );
}

export function replaceName(text: string, name: string, replacement: string): string {
  const root = treeOf(text);
  const mentions = root ? nodesOf(root).filter((node) => node.kind === 'name' && node.name === name) : [];
  return spliceAll(
    text,
    mentions.map((node) => [node, replacement]),
  );
}
