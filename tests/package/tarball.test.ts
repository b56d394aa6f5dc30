import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { PACKAGE_ROOT } from '../../electron/host/paths';
import { tempFolder } from '../e2e/cli';
import { expectToWorkInstalled, npm } from './installed';

test('the tarball from npm pack installs offline and works', async () => {
  const folder = tempFolder();
  npm(PACKAGE_ROOT, 'pack', '--pack-destination', folder);
  await expectToWorkInstalled(join(folder, readdirSync(folder)[0]), '--offline');
});
