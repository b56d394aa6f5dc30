// Needs Debian's firefox-esr on the PATH. Playwright drives only its own build of Firefox, so this uses Puppeteer.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { tempFolder } from '../e2e/cli';
import { pictureOf } from '../e2e/pictures';
import { builtIn, exported } from '../export/exporting';

test('Firefox draws and plays both exported pages without WebGL, and keeps their runs', async () => {
  const browser = await launch({
    browser: 'firefox',
    executablePath: execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim(),
    extraPrefsFirefox: { 'webgl.disabled': true },
  });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    for (const name of ['cave', 'river']) {
      const folder = tempFolder({ 'game.html': (await exported('html', builtIn(name))).content });
      await page.goto(pathToFileURL(join(folder, 'game.html')).href);
      const canvas = (await page.waitForSelector('canvas'))!;
      await expect.poll(async () => (await pictureOf(canvas)).colours).toBeGreaterThan(12);
      await page.keyboard.press(' ');
      await page.keyboard.down('ArrowLeft');
      await page.waitForSelector('body[data-phase=crashed]');
      await page.keyboard.up('ArrowLeft');
      await page.reload();
      await page.waitForSelector('canvas');
      expect(await page.$$eval('button:enabled', (buttons) => buttons.at(-1)!.textContent)).toBe(
        'Save my runs',
      );
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
