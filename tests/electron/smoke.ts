// `npm run test:electron`: the real Electron, which needs its binary and a display (or xvfb-run).
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { attempt } from '#shared/core/failure';
import { findElectron, SANDBOX_FLAGS } from '../../cli/desktop';
import { PACKAGE_ROOT } from '../../electron/host/paths';
import { tempFolder } from '../e2e/cli';
import { presetText } from '../host/samples';

const program = await attempt(findElectron);
if (!program.ok) {
  console.error(`The smoke test did not run. ${program.message}`);
  process.exit(1);
}

const file = join(tempFolder({ 'a.json': presetText() }), 'a.json');
const app = await _electron.launch({
  executablePath: program.value,
  args: [...SANDBOX_FLAGS, PACKAGE_ROOT, file],
  env: { ...process.env, THALWEG_STATE: tempFolder() },
});
const page = await app.firstWindow();
const errors: Error[] = [];
page.on('pageerror', (error) => errors.push(error));

await page.getByRole('contentinfo').getByText('Flyable').first().waitFor();
assert.equal(await page.evaluate('typeof require'), 'undefined');

await page.getByRole('tab', { name: 'Source' }).click();
await page.locator('.monaco-editor .view-lines').click();
await page.keyboard.press('ControlOrMeta+End');
await page.keyboard.insertText('// smoke');
await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
const closed = page.waitForEvent('close');
await page
  .getByRole('dialog')
  .getByRole('button', { name: 'Save', exact: true })
  .click({ noWaitAfter: true });
await closed;
await app.close();

assert.equal(readFileSync(file, 'utf8'), `${presetText()}// smoke`);
assert.deepEqual(errors, []);
console.log('Electron opened a preset, proved it in its worker, and saved an edit on closing.');
