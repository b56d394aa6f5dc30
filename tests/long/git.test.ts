import { test } from 'vitest';
import { PACKAGE_ROOT } from '../../electron/host/paths';
import { expectToWorkInstalled } from '../package/installed';

test('the last commit installs from a git URL and works', { timeout: 15 * 60_000 }, async () => {
  await expectToWorkInstalled(`git+file://${PACKAGE_ROOT}`);
});
