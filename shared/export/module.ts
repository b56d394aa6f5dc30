// A standalone module is a kit, which is the workbench's own generator code in one script, plus an entry
// that spells out the preset. The minifier drops whatever the entry does not use.
import { minify } from 'terser';
import { CAVE_PUBLIC_NAMES, printCaveEntry } from '../terrains/cave/entry';
import { printRiverEntry, RIVER_PUBLIC_NAMES } from '../terrains/river/entry';
import type { GeneratorRequest } from './request';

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

export async function exportModule(request: GeneratorRequest, kit: string): Promise<string> {
  const { preset } = request;
  const [entry, publicNames] =
    preset.kind === 'cave'
      ? [printCaveEntry(preset, request), CAVE_PUBLIC_NAMES]
      : [printRiverEntry(preset, request), RIVER_PUBLIC_NAMES];
  const { code } = await minify(`${kit}\n${entry}`, {
    module: true,
    ecma: 2020,
    compress: { passes: 3, inline: 1, unsafe_arrows: true, unsafe_methods: true },
    mangle: { properties: { builtins: true, reserved: [...publicNames, ...LANGUAGE_NAMES] } },
    format: { inline_script: true },
  });
  return `${code}\n`;
}
