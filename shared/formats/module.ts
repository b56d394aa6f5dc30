// A standalone module is a kit, which is the workbench's own generator code in one script, plus an entry
// that spells out the preset. The minifier drops whatever the entry does not use.
import { CAVE_PUBLIC_NAMES, printCaveEntry } from '../terrains/cave/entry';
import { riverEntry } from '../terrains/river/entry';
import type { Exported, GeneratorFormat, GeneratorRequest, Tools, Writer } from './format';
import { printModule, type ModuleEntry } from './languages/javascript';
import { READ_CAVE, READ_RIVER, specifierOf, streamUsage } from './usage';

const TypedArray = Object.getPrototypeOf(Int32Array) as Int32ArrayConstructor;
const VALUES = [Object, Function, String, Number, BigInt, Date, RegExp, Error];
const COLLECTIONS = [Array, TypedArray, ArrayBuffer, DataView, Map, WeakMap, Set, WeakSet];
const TYPES = [...VALUES, ...COLLECTIONS];

/** Reserving only the language's own names, and not the DOM's thousands, lets far more be shortened. */
const LANGUAGE_NAMES = [
  Math,
  JSON,
  { value: 0, done: 0, next: 0 },
  ...TYPES,
  ...TYPES.map((type) => type.prototype),
].flatMap((owner) => Object.getOwnPropertyNames(owner));

export const js: GeneratorFormat = {
  label: 'JavaScript module',
  about: 'One small module with no imports, holding only the code that this preset needs, repair included.',
  suffix: '.js',
  medium: 'code',
  holds: 'generator',
  writers: {
    cave: {
      switches: { objects: 'Coins' },
      write: (request, tools) =>
        moduleOf('cave.js', printCaveEntry(request.preset, request), CAVE_PUBLIC_NAMES, tools),
      usage: moduleUsage(READ_CAVE),
    },
    river: {
      switches: { objects: 'Depots and enemies', tiles: 'Tile rules' },
      tiled: ({ preset, tiles }) => (tiles ? preset : undefined),
      write: (request, tools) => writeModule(riverEntry(request.preset, request), tools),
      usage: moduleUsage(READ_RIVER),
    },
  },
};

function moduleUsage(slice: string): Writer<GeneratorRequest>['usage'] {
  return (request) => {
    const imports = [`import { createTerrain } from ${specifierOf(request.name)};`];
    return streamUsage(request, imports, 'createTerrain(', slice);
  };
}

async function writeModule(entry: ModuleEntry, { readKit, minify }: Tools): Promise<Exported> {
  return { content: await printModule(JSON.parse(readKit('kernel.json')), entry, minify) };
}

async function moduleOf(
  kit: string,
  entry: string,
  publicNames: string[],
  { readKit, minify }: Tools,
): Promise<Exported> {
  const { code } = await minify(`${readKit(kit)}\n${entry}`, {
    module: true,
    ecma: 2020,
    compress: { passes: 3, inline: 1, unsafe_arrows: true, unsafe_methods: true },
    mangle: { properties: { builtins: true, reserved: [...publicNames, ...LANGUAGE_NAMES] } },
    format: { inline_script: true },
  });
  return { content: `${code}\n` };
}
