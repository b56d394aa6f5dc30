import { expect, test } from 'vitest';
import { RIVER_STARTER } from '#shared/terrains/river/starter';
import { openWorkbench } from './harness';
import { shownTerrain } from './preview';

test('a document that is edited into the other terrain, and back, gets that terrain’s panels', async () => {
  const bench = await openWorkbench({ context: { permissions: ['clipboard-read', 'clipboard-write'] } });
  const { page } = bench;
  const history = (name: RegExp) => page.getByRole('button', { name }).first().click();
  const expectPanels = async (title: string, lastPage: string) => {
    await page.getByRole('button', { name: `${title} settings` }).waitFor();
    await page.getByRole('complementary').getByText(lastPage, { exact: true }).click();
    await shownTerrain(page);
  };
  try {
    await page.getByRole('tab', { name: 'Source' }).click();
    await page.locator('.monaco-editor .view-lines').click();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), RIVER_STARTER);
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('ControlOrMeta+V');
    await expect.poll(bench.text).toBe(RIVER_STARTER);
    await page.getByRole('tab', { name: 'Compose' }).click();
    await expectPanels('River', 'Objects');
    await history(/^Undo/);
    await expectPanels('Cave', 'Rules and colours');
    await history(/^Redo/);
    await expectPanels('River', 'Objects');
  } finally {
    await bench.close();
  }
});
