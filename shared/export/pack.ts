// Cuts a kit, which is the workbench's own generator code in one script, down to what an entry uses.
import { minify } from 'terser';

/** The names that a module's user sees. Every other property is shortened. */
const PUBLIC_NAMES = `seed speed next start craft setSpeed roof floor rocks coins row bridge objects tiles
  x y width height gravity lift maxFall maxRise steer kind facing variant left right`.split(/\s+/);

const BUILT_IN = [
  Object,
  Array,
  Function,
  String,
  Number,
  Math,
  Map,
  WeakMap,
  Set,
  BigInt,
  Error,
  Int32Array,
];

/** Reserving only the language's own names, not the DOM's thousands, lets far more be shortened. */
function builtInNames(): string[] {
  const owners: object[] = BUILT_IN.flatMap((type) =>
    'prototype' in type ? [type, type.prototype] : [type],
  );
  const typedArray = Object.getPrototypeOf(Int32Array) as Int32ArrayConstructor;
  return [...owners, typedArray, typedArray.prototype, { value: 0, done: 0 }].flatMap(
    Object.getOwnPropertyNames,
  );
}

/**
 * `entry` is an expression whose value is `createTerrain`. It names the exports of the kit as `kit.name`, and
 * any text in it is in double quotes.
 */
export async function packModule(kit: string, entry: string): Promise<string> {
  const [exportList, exported] = /^export \{([^}]*)\};\s*$/m.exec(kit)!;
  const locals = new Map(
    exported.split(',').map((item) => {
      const [local, name = local] = item.trim().split(' as ');
      return [name, local];
    }),
  );
  const linked = entry.replace(/"(?:[^"\\]|\\.)*"|\bkit\.(\w+)/g, (text, name?: string) =>
    name ? locals.get(name)! : text,
  );
  const source = `${kit.replace(exportList, '')}\nconst $entry = ${linked};\nexport { $entry as createTerrain };`;
  const { code } = await minify(source, {
    module: true,
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
    mangle: { properties: { builtins: true, reserved: [...PUBLIC_NAMES, ...builtInNames()] } },
  });
  return `${code}\n`;
}
