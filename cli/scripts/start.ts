// `npm start`, or `npm start -- PRESET`.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../electron/host/paths';
import { build } from './steps';

await build();
const thalweg = spawn(
  process.execPath,
  [join(PACKAGE_ROOT, 'dist/cli/thalweg.js'), ...process.argv.slice(2)],
  {
    // npm moves to the package's root, but paths are meant from where the user typed them.
    cwd: process.env.INIT_CWD,
    stdio: 'inherit',
  },
);
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => thalweg.kill(signal));
thalweg.on('exit', (code) => process.exit(code ?? 0));
