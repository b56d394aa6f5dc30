import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { withWorkbench } from './harness';
import { differenceOf, pictureOf } from './pictures';
import { playOn } from './play';
import { shownTerrain } from './preview';

const hasWebGl = (page: Page) =>
  page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);

/** The preview and the game after they have scrolled, and a river's tiles. */
function picturesOf(preset: string, webGl: boolean) {
  return withWorkbench({ preset, webGl, context: { reducedMotion: 'reduce' } }, async ({ page }) => {
    const play = playOn(page);
    const shoot = () => pictureOf(page.locator('main canvas').first());
    expect(await hasWebGl(page)).toBe(webGl);
    await play.type('Seed', 7);
    await shownTerrain(page);
    await play.type('Go to distance', 3000);
    await shownTerrain(page);
    const pictures = [await shoot()];

    await play.open();
    await play.type('Start distance', 1200);
    await page.locator('.game').focus();
    for (let tick = 0; tick < 12; tick++) await page.keyboard.press('.');
    pictures.push(await shoot());
    if (preset === 'cave') return pictures;

    await page.getByRole('tab', { name: 'Tiles' }).click();
    await expect.poll(async () => (await shoot()).colours).toBeGreaterThan(4);
    return [...pictures, await shoot()];
  });
}

test.each(['cave', 'river'])('a %s looks the same with WebGL and without', async (preset) => {
  const [plain, accelerated] = [await picturesOf(preset, false), await picturesOf(preset, true)];
  plain.forEach((picture, at) => {
    expect(picture.colours).toBeGreaterThan(4);
    // Particles are random, and the two blend edges differently.
    expect(differenceOf(picture, accelerated[at])).toBeLessThan(0.02);
  });
});
