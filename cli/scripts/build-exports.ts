// Builds what leaves Thalweg for other people's games: the kits that exports are cut from, and the runtime.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { KITS_FOLDER, PACKAGE_ROOT } from '../../electron/host/paths';
import { writeLicenses } from './licenses';
import type { BuildStep } from './stale';

const BUNDLE = {
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
} satisfies BuildOptions;

const EXPORT_LIST = /^export \{([^}]*)\};\s*$/m;

/** A kit is a plain script, in which an entry that is appended finds each export under its own name. */
async function buildKit(kind: 'cave' | 'river'): Promise<string> {
  const { build } = await import('esbuild');
  const entryPoints = [`shared/terrains/${kind}/standalone.ts`];
  const [{ text }] = (await build({ ...BUNDLE, entryPoints, minifySyntax: true, write: false })).outputFiles;
  const renamed = / as (\w+)/.exec(EXPORT_LIST.exec(text)![1]);
  if (renamed)
    throw new Error(`Two files of the ${kind} kit declare "${renamed[1]}". Rename the private one.`);
  // As values, functions can be minified to arrows. So no file of a kit may use one at load before declaring it.
  return text.replace(EXPORT_LIST, '').replace(/^function (\w+)/gm, 'var $1 = function');
}

/** Reading the kernel for the printers is also what holds it to its subset. */
async function buildKernel(): Promise<void> {
  const { readKernel } = await import('./kernel/read');
  const shared = (path: string): string => join(PACKAGE_ROOT, 'shared', path);
  const kernel = readKernel(shared('kernel'), [shared('kernel/primitives.ts')]);
  writeFileSync(join(KITS_FOLDER, 'kernel.json'), JSON.stringify(kernel));
  cpSync(shared('formats/languages/primitives.lua'), join(KITS_FOLDER, 'primitives.lua'));
}

const kitsStep: BuildStep = {
  name: 'kits',
  inputs: ['shared', 'renderer/game', 'renderer/views'],
  outputs: ['cave.js', 'game.js', 'load.gd', 'kernel.json'].map((name) => `dist/kits/${name}`),
  async run() {
    const { build } = await import('esbuild');
    cpSync(join(PACKAGE_ROOT, 'shared/formats/gdscript'), KITS_FOLDER, { recursive: true });
    for (const kind of ['cave'] as const)
      writeFileSync(join(KITS_FOLDER, `${kind}.js`), await buildKit(kind));
    await buildKernel();
    const outfile = join(KITS_FOLDER, 'game.js');
    const { metafile } = await build({
      ...BUNDLE,
      entryPoints: ['renderer/game/page.ts'],
      outfile,
      minify: true,
      metafile: true,
    });
    writeLicenses(Object.keys(metafile.inputs), 'dist/kits/licenses.md');
  },
};

const runtimeStep: BuildStep = {
  name: 'runtime',
  inputs: ['shared'],
  outputs: ['runtime.js', 'preset.schema.json', 'types/runtime/index.d.ts'].map(
    (name) => `dist/runtime/${name}`,
  ),
  async run() {
    const [{ build }, { presetJsonSchema }] = await Promise.all([
      import('esbuild'),
      import('#shared/preset/jsonSchema'),
    ]);
    const outfile = 'dist/runtime/runtime.js';
    const { metafile } = await build({
      ...BUNDLE,
      entryPoints: ['shared/runtime/index.ts'],
      outfile,
      minify: true,
      metafile: true,
    });
    writeLicenses(Object.keys(metafile.inputs), 'dist/runtime/licenses.md');
    writeFileSync(
      join(PACKAGE_ROOT, 'dist/runtime/preset.schema.json'),
      `${JSON.stringify(presetJsonSchema(), null, 2)}\n`,
    );
    declareRuntime();
  },
};

/** Only two declaration files are public, and they refer to no other. */
function declareRuntime(): void {
  const outDir = 'dist/runtime/types/runtime';
  mkdirSync(join(PACKAGE_ROOT, outDir), { recursive: true });
  const flags = [
    '--ignoreConfig',
    '--declaration',
    '--emitDeclarationOnly',
    '--noResolve',
    '--noCheck',
    '--outDir',
    outDir,
  ];
  const files = ['shared/runtime/index.ts', 'shared/runtime/types.ts'];
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags, ...files], {
    cwd: PACKAGE_ROOT,
    stdio: 'inherit',
  });
}

export const exportSteps = [kitsStep, runtimeStep];
