import { withWorkbench } from '../e2e/harness';
import { playOn } from '../e2e/play';

export default async function shoot() {
  await withWorkbench({ preset: 'cave' }, async ({ page }) => {
    const play = playOn(page);
    await play.open();
    await play.type('Seed', 7);
    await play.type('Start distance', 700);
    await page.locator('.game').click();
    await play.reaches('Game over');
    await play.crash.getByText('The last chance was').waitFor();
    await page.keyboard.press('e');
    await page.waitForTimeout(1500);
    await page.screenshot({ path: 'docs/images/play-cave.png' });
  });

  await withWorkbench({ preset: 'river' }, async ({ page }) => {
    const play = playOn(page);
    await play.open();
    await play.type('Seed', 7);
    await play.type('Start distance', 1925);
    // Stepping takes the same picture on any machine.
    await page.locator('.game').focus();
    await page.keyboard.down('Space');
    await page.keyboard.press('p');
    while ((await play.figure('Distance')) < 1955) await page.keyboard.press('.');
    await page.screenshot({ path: 'docs/images/play-river.png' });
  });
}
