// `npm test`: every suite but the three that have a script of their own. Arguments go on to vitest.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { PACKAGE_ROOT } from '../../electron/host/paths';
import { findBrowser } from './browser';
import { build } from './steps';

function run(program: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive', THALWEG_BUILT: '1' };
  return spawnSync(program, args, { cwd: PACKAGE_ROOT, env, stdio: 'inherit' }).status === 0;
}

const hasBrowser = (): boolean => existsSync(findBrowser() ?? chromium.executablePath());

if (!hasBrowser() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  console.error("Installing Debian's Chromium for the browser tests…");
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
}
if (!hasBrowser()) run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
if (!hasBrowser()) {
  console.error(
    'The browser tests need Chromium, Chrome or Edge. Install one, or set THALWEG_BROWSER to its path.',
  );
  process.exit(1);
}

await build();
const suites = [
  '-c',
  'tests/vitest.config.ts',
  '--exclude',
  'tests/{engines,package,long}/**',
  ...process.argv.slice(2),
];
process.exitCode = run(process.execPath, 'node_modules/vitest/vitest.mjs', 'run', ...suites) ? 0 : 1;
