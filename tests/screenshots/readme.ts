import { composer } from '../e2e/compose';
import { withWorkbench } from '../e2e/harness';
import { shownTerrain } from '../e2e/preview';

export default function takePictures() {
  return withWorkbench({}, async ({ page }) => {
    await composer(page).type('Seed', '7');
    await page.getByRole('tab', { name: 'Compose' }).click();
    await shownTerrain(page);
    await page.locator('.proof-status[aria-busy=false]').waitFor();
    await page.mouse.move(640, 719);
    await page.screenshot({ path: 'docs/images/workbench.png', animations: 'disabled' });
  });
}
