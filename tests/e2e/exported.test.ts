// What leaves Thalweg, running in a browser on its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { AWKWARD, builtIn, exported, fancyRiver } from '../export/exporting';
import { ensureBuilt, tempFolder } from './cli';
import { launchBrowser } from './harness';
import { pictureOf } from './pictures';

let browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

async function openPage() {
  const page = await browser.newPage({ viewport: { width: 320, height: 320 } });
  const seen = { errors: [], requests: [] };
  page.on('pageerror', (error) => seen.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && seen.errors.push(message.text()));
  page.on('request', (request) => seen.requests.push(request.url()));
  return { page, seen };
}

test.each([
  ['cave', { ...builtIn('cave'), name: AWKWARD }],
  ['river', fancyRiver()],
])('the playable page of a %s runs offline, keeps its name as text, and saves runs', async (_, preset) => {
  const folder = tempFolder({ 'game.html': (await exported('html', preset)).content });
  const url = pathToFileURL(join(folder, 'game.html')).href;
  const { page, seen } = await openPage();
  await page.goto(url);
  await page.locator('body[data-phase] canvas').waitFor();
  await expect.poll(async () => (await pictureOf(page.locator('canvas'))).colours).toBeGreaterThan(12);
  expect(await page.title()).toContain('</script><!-- </title>');

  await page.keyboard.press('Space');
  await page.keyboard.down('ArrowLeft');
  await page.locator('body[data-phase=flying]').waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save my runs' }).click(),
  ]);
  const saved = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(saved.runs).toHaveLength(1);
  expect(Object.values(saved)).toContain(AWKWARD);
  expect({ ...seen, requests: seen.requests.filter((asked) => !/^(data|blob):/.test(asked)) }).toEqual({
    errors: [],
    requests: [url],
  });
  await page.close();
});

test("a page keeps every tab's runs and best score, through a reload", async () => {
  const folder = tempFolder({ 'game.html': (await exported('html', builtIn('cave'))).content });
  const context = await browser.newContext({ viewport: { width: 320, height: 320 } });
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto(pathToFileURL(join(folder, 'game.html')).href);
  for (const tab of tabs) {
    await tab.bringToFront();
    await tab.locator('canvas').click();
    await tab.locator('body[data-phase=crashed]').waitFor();
  }
  await tabs[0].reload();
  const [download] = await Promise.all([
    tabs[0].waitForEvent('download'),
    tabs[0].getByRole('button', { name: 'Save my runs' }).click(),
  ]);
  const { runs } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const best = JSON.parse(await tabs[0].evaluate('localStorage["thalweg.highScores"]'));
  expect([runs.length, Object.values(best)]).toEqual([
    2,
    [Math.max(...runs.map((run) => run.outcome.score))],
  ]);
  await context.close();
});

test.each(['allow="gamepad"', 'sandbox="allow-scripts"'])(
  'a page plays from disk in a frame with %s',
  async (attribute) => {
    const folder = tempFolder({
      'game.html': (await exported('html', builtIn('cave'))).content,
      'index.html': `<iframe src="game.html" width="280" height="280" ${attribute}></iframe>`,
    });
    const { page } = await openPage();
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    const frame = page.frameLocator('iframe');
    await frame.locator('canvas').click();
    await frame.locator('body[data-phase=crashed] canvas').waitFor();
    await page.close();
  },
);

test('the Excalibur example flies an exported river, recycles its bank bodies, and crashes on one', async () => {
  ensureBuilt('runtime');
  const bundle = await build({
    entryPoints: ['docs/example/game.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
  });
  // Straight and wide, so that the plane gets far without steering.
  const straight = builtIn('river');
  straight.biomes = [
    { ...straight.biomes[0], distance: undefined, width: [20, 20], mirror: true, islands: 0 },
  ];
  const files = {
    '/': { path: 'docs/example/index.html' },
    '/game.ts': { body: bundle.outputFiles[0].text, contentType: 'text/javascript' },
    '/river.json': { body: (await exported('json', straight)).content },
  };
  const { page, seen } = await openPage();
  await page.route('**/*', (route) => route.fulfill(files[new URL(route.request().url()).pathname]));
  await page.goto('http://localhost/');

  const status = page.locator('output');
  await status.getByText(/^(3[3-9]|[4-9]\d)\d px/).waitFor({ timeout: 50_000 });
  // 33 rows fit the screen, and over 70 have been read, each with two banks.
  expect(Number(/(\d+) bank bodies/.exec(await status.innerText())[1])).toBeLessThanOrEqual(70);
  await page.keyboard.down('ArrowLeft');
  await status.getByText('Crashed').waitFor();
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('Space', { delay: 100 });
  await status.getByText('bank bodies').waitFor();
  expect(seen.errors).toEqual([]);
});
