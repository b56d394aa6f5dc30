import type { Page } from 'playwright-core';

/** The Play workspace, as a user sees it. */
export function playOn(page: Page) {
  const state = page.getByRole('status', { name: 'Game state' });
  return {
    open: () => page.getByRole('tab', { name: 'Play' }).click(),
    state: () => state.textContent(),
    reaches: (text: string) =>
      state.filter({ hasText: new RegExp(`^${text}$`) }).waitFor({ state: 'attached' }),
    /** One of Time, Distance, Speed and Score. */
    figure: async (name: string) =>
      parseFloat((await page.locator(`[data-figure=${name}] dd`).textContent())!),
    crash: page.getByRole('region', { name: 'Last crash' }),
    runs: page.getByRole('button', { name: /Replay run/ }),
    async type(label: string, value: number) {
      await page.getByLabel(label, { exact: true }).fill(String(value));
      await page.keyboard.press('Enter');
    },
  };
}
