import { withWorkbench } from '../e2e/harness';

export default async function shoot() {
  await withWorkbench({ preset: 'cave' }, async ({ page }) => {
    page.setDefaultTimeout(900_000);
    await page.getByRole('tab', { name: 'Balance' }).click();
    await page.getByText('runs flown').waitFor();
    await page.screenshot({ path: 'docs/images/balance.png' });

    await page.getByRole('radio', { name: 'Tune to a target' }).click();
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.getByRole('region', { name: 'Result' }).waitFor();
    await page.screenshot({ path: 'docs/images/balance-tune.png' });
  });
}
