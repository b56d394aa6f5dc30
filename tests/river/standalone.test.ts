import { expect, test } from 'vitest';
import { tilesAt } from '#shared/kernel/tiles/tiling';
import { printRiverEntry } from '#shared/terrains/river/entry';
import { createRiver } from '#shared/terrains/river/river';
import * as kit from '#shared/terrains/river/standalone';
import { readStretch } from '#shared/terrains/river/stretch';
import { riverTerrain } from '#shared/terrains/river/terrain';
import { tileRiver } from '#shared/tiles/river';
import { runInThisContext } from 'node:vm';
import { builtIn, preset } from './support';

const NAME = '"]}); </script>\n${1}';
const mixed = preset({
  seed: 7,
  biomes: {
    [NAME]: { generator: 'path', tiles: { rules: [{ when: ['???', '?~?', '???'], tiles: [1, 2] }] } },
    b: { generator: 'lfsr' },
    c: { generator: 'wfc' },
    d: { generator: 'wfc', mode: 'rows' },
  },
});

function link(entry: string): (options?: object) => kit.StandaloneRiver {
  return runInThisContext(`({ ${Object.keys(kit)} }) => ${entry.replace('export ', '')}`)(kit);
}

test('an entry streams the rows, bridges, objects and tiles that the workbench has', () => {
  const stream = link(printRiverEntry(mixed, { objects: true, tiles: true }))();
  const river = createRiver(mixed, 7);
  const { rows, bridges, objects, start, craft } = riverTerrain(river, 1280);
  const streamed = rows.map(() => stream.next());

  expect(stream).toMatchObject({ seed: 7, start, craft });
  expect(streamed.map(({ row }) => row)).toEqual(rows);
  expect([...streamed.keys()].filter((row) => streamed[row].bridge)).toEqual(bridges);
  expect(streamed.flatMap((row) => row.objects)).toEqual(objects);
  expect(new Set(streamed.map(({ biome }) => biome))).toEqual(new Set([NAME, 'b', 'c', 'd']));

  const grid = tileRiver(mixed, 7, readStretch(river, { from: 0, to: 1281 }), { from: 0, to: 1280 });
  const tiles = Array.from({ length: 1280 * 32 }, (_, cell) => tilesAt(grid, cell));
  expect(JSON.stringify(streamed.flatMap((row) => row.tiles))).toBe(JSON.stringify(tiles));
});

test('it can start at any bridge', () => {
  const stream = link(printRiverEntry(mixed, {}))({ seed: 3, section: 2 });
  const rows = riverTerrain(createRiver(mixed, 3), 384).rows.slice(256);
  expect(rows.map(() => stream.next().row)).toEqual(rows);
});

test('it names only the parts of the kit that its preset needs', () => {
  const named = (name: string) =>
    Object.keys(kit).filter((part) => printRiverEntry(builtIn(name), {}).match(`${part}\\b`));
  expect(named('river-lfsr').sort()).toEqual(['drawLfsr', 'repairSection', 'streamRiver']);
  expect(named('river-wfc-rows').sort()).toEqual(['drawWfcRows', 'streamRiver']);
});
