import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { PACKAGE_ROOT } from '../../electron/host/paths';
import { exportSteps } from './build-exports';
import { writeLicenses } from './licenses';
import { runIfStale, type BuildStep } from './stale';

// Each bundle holds its libraries, so the installed package and app.asar need no node_modules.
const NODE_BUNDLE: BuildOptions = {
  absWorkingDir: PACKAGE_ROOT,
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  // An export's plan names the kernel's functions by their own names.
  keepNames: true,
  mainFields: ['module', 'main'],
  external: ['electron', 'bufferutil', 'utf-8-validate'],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

const nodeStep: BuildStep = {
  name: 'node',
  inputs: ['cli', 'electron', 'shared'],
  outputs: [
    'dist/cli/thalweg.js',
    'dist/worker/worker.js',
    'dist/electron/main.js',
    'dist/electron/preload.cjs',
  ],
  async run() {
    const { build } = await import('esbuild');
    const { metafile } = await build({
      ...NODE_BUNDLE,
      metafile: true,
      entryPoints: {
        'cli/thalweg': 'cli/main.ts',
        'worker/worker': 'electron/host/worker.ts',
        'electron/main': 'electron/main.ts',
      },
    });
    writeLicenses(Object.keys(metafile.inputs), 'dist/worker/licenses.md');
    // A sandboxed preload has to be one CommonJS file.
    await build({
      ...NODE_BUNDLE,
      entryPoints: { 'electron/preload': 'electron/preload.ts' },
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
      banner: {},
    });
  },
};

const pageStep: BuildStep = {
  name: 'page',
  inputs: ['renderer', 'shared', 'presets'],
  outputs: ['dist/renderer/index.html'],
  async run() {
    // Vite keeps a NODE_ENV that is already set, and under a test runner would bundle React's debug build.
    process.env.NODE_ENV = 'production';
    const [{ build }, { default: react }] = await Promise.all([
      import('vite'),
      import('@vitejs/plugin-react'),
    ]);
    await build({
      configFile: false,
      root: join(PACKAGE_ROOT, 'renderer'),
      base: './',
      logLevel: 'warn',
      plugins: [react()],
      worker: { format: 'es' },
      build: {
        outDir: join(PACKAGE_ROOT, 'dist/renderer'),
        emptyOutDir: true,
        license: { fileName: 'licenses.md' },
        target: 'es2023',
        reportCompressedSize: false,
        chunkSizeWarningLimit: 5000,
        // The page's security policy allows no font from a data: URL.
        assetsInlineLimit: 0,
      },
    });
  },
};

const STEPS = [nodeStep, pageStep, ...exportSteps];

/** Builds the named steps, or all of them, skipping those that are up to date. */
export async function build(names: string[] = []): Promise<void> {
  const unknown = names.find((name) => !STEPS.some((step) => step.name === name));
  if (unknown)
    throw new Error(`There is no step "${unknown}". Try ${STEPS.map((step) => step.name).join(', ')}.`);
  for (const step of STEPS) if (names.length === 0 || names.includes(step.name)) await runIfStale(step);
}
