// Drives the Tiles workspace.
import type { Page } from 'playwright-core';
import { decodePng } from '#shared/files/png';
import { readPreset } from '#shared/terrains/preset';
import type { RiverPreset } from '#shared/terrains/river/schema';
import type { TileSet } from '#shared/tiles/schema';
import type { Workbench } from './harness';

/** Starts the workbench on a river of one biome with these tiles. */
export function riverWith(tiles: TileSet | undefined, biome: object = { generator: 'path' }, files = {}) {
  const preset = JSON.stringify(
    { version: 2, kind: 'river', seed: 5, biomes: [{ name: 'only', ...biome }], tiles },
    null,
    2,
  );
  return { preset: 'mine.json', files: { 'mine.json': preset, ...files } };
}

export function tilesOf(page: Page) {
  const map = page.getByRole('application', { name: /Tiled map/ });
  return {
    map,
    cell: page.getByRole('status', { name: 'Selected cell' }),
    unmatched: page.getByRole('status', { name: 'Cells with no tile' }),
    editing: page.getByRole('combobox', { name: 'Editing' }),
    button: (name: string | RegExp) => page.getByRole('button', { name, exact: true }),
    row: (number: number) =>
      page
        .getByRole('list', { name: 'Rules' })
        .getByRole('button', { name: new RegExp(`Rule ${number}\\b`) }),
    async open() {
      await page.getByRole('tab', { name: 'Tiles' }).click();
      await map.locator('canvas').waitFor();
    },
    async choose(menu: string, item: RegExp) {
      await page.getByRole('button', { name: menu }).click();
      await page.getByRole('menuitem', { name: item }).click();
      await page.getByRole('menu').waitFor({ state: 'detached' });
    },
    async giveFile(name: string) {
      await page.getByLabel('File name').fill(name);
      await page.keyboard.press('Enter');
    },
    /** How many pixels of each colour, as `r,g,b`, are in a square at the middle of the map. */
    async colours(side = 400) {
      const { x, y, width, height } = (await map.boundingBox())!;
      const clip = { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
      const { data } = decodePng(await page.screenshot({ clip }));
      const counts: Record<string, number> = {};
      for (let at = 0; at < data.length; at += 4) {
        const colour = `${data[at]},${data[at + 1]},${data[at + 2]}`;
        counts[colour] = (counts[colour] ?? 0) + 1;
      }
      return counts;
    },
  };
}

export async function setOf({ text }: Workbench) {
  return (readPreset(await text()).value as RiverPreset).tiles!;
}
