// What leaves Thalweg, running in a browser on its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { AWKWARD, builtIn, exported, fancyRiver } from '../export/exporting';
import { ensureBuilt, tempFolder } from './cli';
import { launchBrowser } from './harness';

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
