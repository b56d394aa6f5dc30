// Reading the preview, for any test that needs to know what terrain is on show.
import type { Page } from 'playwright-core';
import type { CaveTerrain } from '#shared/cave/terrain';
import { hash } from '#shared/core/random';
import type { RiverTerrain } from '#shared/river/terrain';

export function terrainOf(page: Page) {
  return page.getByRole('img', { name: 'Terrain', exact: true });
}

/** Waits until the preview has painted the terrain as repaired, and says which columns or rows it painted. */
export async function shownTerrain(page: Page) {
  // An edit just made reaches the canvas in the next frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const proved = terrainOf(page).and(page.locator('[data-state=proved]'));
  const data = await proved.evaluate((host) => ({ ...host.dataset }));
  const [seed, speed, from, to, checksum] = ['seed', 'speed', 'from', 'to', 'checksum'].map((key) =>
    Number(data[key]),
  );
  return { seed, speed, from, to, checksum };
}

/** The preview's checksum, worked out from what `thalweg generate --length TO` prints. */
export function checksumOf(terrain: CaveTerrain | RiverTerrain, { from, to }: { from: number; to: number }) {
  if (terrain.kind === 'river-terrain') {
    return [...terrain.rows.slice(from, to).join('')].map((cell) => Number(cell === '#')).reduce(hash, 0);
  }
  const numbers = [];
  for (let chunk = from; chunk < to; chunk += 128) {
    for (let x = chunk; x < chunk + 128; x++) numbers.push(terrain.roof[x], terrain.floor[x]);
    const rocks = terrain.rocks.filter(({ x }) => x >= chunk && x < chunk + 128);
    numbers.push(...rocks.flatMap(({ x, y, width, height }) => [x, y, width, height]));
  }
  return numbers.reduce(hash, 0);
}
