// Runs one of the TypeScript scripts beside it, first installing whatever a fresh clone lacks.
// It is plain JavaScript because nothing that could compile it is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const isInstalled = (name) => existsSync(new URL(`node_modules/${name}/package.json`, root));
const { devDependencies } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

if (!Object.keys(devDependencies).every(isInstalled)) {
  console.error('Installing dependencies…');
  const command =
    'npm install --include=dev --ignore-scripts --no-save --no-audit --no-fund --loglevel=error';
  // npm passes its own flags on to scripts, and under `npm install --global` this must still install here.
  const env = { ...process.env, npm_config_global: 'false', npm_config_dry_run: 'false' };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

const [script] = process.argv.splice(2, 1);
const { register } = await import('tsx/esm/api');
register();
await import(`./${script}.ts`);
