import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { upgrade } from '#shared/preset/upgrade';
import { fixture } from '../upgrade/observe';
import { tempFolder, withWorkbench } from './harness';

test('a version 1 preset opens untouched, charts its runs, and says on its first save that it is upgraded', () => {
  const files = { 'old.json': fixture('cave.json'), 'runs.json': fixture('cave.runs.json') };
  return withWorkbench({ preset: 'old.json', files }, async ({ page, folder, text }) => {
    const onDisk = () => readFileSync(join(folder, 'old.json'), 'utf8');
    await page.getByRole('tab', { name: 'Balance' }).click();
    await page.getByRole('button', { name: "Open testers' runs…" }).click();
    await page.getByLabel('File name').fill('runs.json');
    await page.keyboard.press('Enter');
    await page.getByText('3 flown on another version of the preset.').waitFor();
    expect([await text(), onDisk()]).toEqual([upgrade(files['old.json']), files['old.json']]);
    expect(await page.title()).not.toContain('•');

    await page.keyboard.press('ControlOrMeta+S');
    await page.getByText('Saved old.json, upgraded to format version 2').waitFor();
    expect(onDisk()).toBe(await text());
    await page.keyboard.press('ControlOrMeta+S');
    await page.getByText('Saved old.json', { exact: true }).waitFor();
  });
});

test('a version 1 recovery copy with a slip in it is restored, and upgraded once it is mended', () => {
  const copy = 'recovery/5d1f7a52-3c0e-4b7b-9a41-6f2e8c9d0b13.json';
  const stateFolder = tempFolder({ [copy]: fixture('recovery.json') });
  // A fresh copy would count as still being edited if some process had its id.
  utimesSync(join(stateFolder, copy), 0, 0);
  const typed = JSON.parse(fixture('recovery.json')).text;
  return withWorkbench({ stateFolder }, async ({ page, text }) => {
    await page.getByRole('button', { name: 'Restore' }).click();
    await page.getByRole('list', { name: 'Problems' }).getByText('Expected a comma').click();
    expect(await text()).toBe(typed);
    await page.locator('.monaco-editor.focused').waitFor();
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(',');
    await expect.poll(text).toBe(upgrade(typed.replace('"7"', ',"7"')));
    await page.locator('.view-lines').getByText('"name"').first().waitFor();
    await page.getByText('No problems').first().waitFor();
  });
});
