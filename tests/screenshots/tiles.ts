import { withWorkbench } from '../e2e/harness';
import { tilesOf } from '../e2e/tiles';

export default async function tiles() {
  await withWorkbench({ preset: 'river' }, async ({ page }) => {
    const { open, map } = tilesOf(page);
    await page.getByLabel('Seed', { exact: true }).fill('7');
    await page.keyboard.press('Enter');
    await open();
    await tilesOf(page).editing.selectOption('meadows');
    await map.click();
    for (
      let step = 0;
      step < 32 && !/Rule (?![45]\b)\d+ wins/.test(await tilesOf(page).cell.innerText());
      step++
    ) {
      await page.keyboard.press('ArrowRight');
    }
    await page.mouse.move(0, 0);
    await page.screenshot({ path: 'docs/images/tiles.png' });
  });
}
