import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { tempFolder } from '../e2e/cli';
import { withWorkbench } from '../e2e/harness';

export const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, encoding: 'utf8' });

/** Installs Thalweg into an empty project, far from the checkout, and uses it as that project would. */
export async function expectToWorkInstalled(specifier, ...flags) {
  const folder = tempFolder({ 'package.json': '{ "private": true }' });
  npm(folder, 'install', '--no-audit', '--no-fund', ...flags, specifier);
  const program = join(folder, 'node_modules/.bin/thalweg');
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: 'utf8' });

  for (const preset of ['cave', 'river']) {
    expect(JSON.parse(run(program, 'check', preset, '--seeds', '1..2', '--json')).flyable).toBe(true);
  }
  expect(run(program, 'export', 'cave', '--to', 'js')).toContain('createTerrain');
  expect(run(process.execPath, '-e', "import('thalweg/runtime').then(() => console.log('loaded'))")).toBe(
    'loaded\n',
  );
  await withWorkbench({ program, folder }, ({ page }) =>
    page.getByRole('contentinfo').getByText('Flyable').first().waitFor(),
  );
}
