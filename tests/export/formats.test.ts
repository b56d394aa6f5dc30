import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { decodePng } from '#shared/files/png';
import { presetJsonSchema } from '#shared/terrains/jsonSchema';
import { readPreset } from '#shared/terrains/preset';
import { createCave, createRiver } from '#shared/runtime/index';
import { ensureBuilt, runCli, tempFolder } from '../e2e/cli';
import { AWKWARD, builtIn, exported, fancyRiver, moduleOf, presetOf, read } from './exporting';
import { BUILT_INS, essenceOfFile, essenceOfStream } from './hashes';

const brokenCave = presetOf({
  kind: 'cave',
  name: AWKWARD,
  chunks: {
    shut: {
      roof: 'rand(10, 70) + curve(0, 0, 0.5, rand(0, 40), 1, 0) + noise(2)',
      floor: '80 + steps(0, 30, 3) % range(0.2, 0.9) - 4 * speed',
      rocks: [{ x: 'rand(0, 100)', y: '0.5', width: '9', height: '40' }],
    },
  },
  biomes: { [AWKWARD]: { chunks: [{ shape: 'shut()' }] } },
});

describe('JSON', () => {
  const fitsSchema = new Ajv({ strictTuples: false }).compile(presetJsonSchema());

  test.each(BUILT_INS)('of %s is strict, fits the schema, and exports again unchanged', async (name) => {
    const { content } = await exported('json', builtIn(name));
    expect(fitsSchema(JSON.parse(content)), JSON.stringify(fitsSchema.errors)).toBe(true);
    expect(fitsSchema({ ...JSON.parse(content), hieght: 1 })).toBe(false);
    const again = await exported('json', readPreset(content).value);
    expect(JSON.parse(again.content)).toEqual(JSON.parse(content));
  });

  test("holds the designer's art and the built-in shore, and draws the same picture without either", async () => {
    const art = new Map([['art/é.png', readFileSync('presets/art/canyon.png')]]);
    const biomes = {
      own: { generator: 'path', tiles: { tileset: { image: 'art/é.png' } } },
      plain: { generator: 'path' },
    };
    const preset = presetOf({ kind: 'river', section: 256, biomes });
    const { content } = await exported('json', preset, { art });
    expect(content.match(/"image": "data:image\/png;base64,/g)).toHaveLength(2);
    const pictures = [
      await exported('png', preset, { art }),
      await exported('png', readPreset(content).value),
    ];
    expect(Buffer.compare(pictures[0].content, pictures[1].content)).toBe(0);
  });

  test('takes in nothing but a picture', async () => {
    const preset = fancyRiver({ tiles: { tileset: { image: 'notes.txt' } } });
    const art = new Map([['notes.txt', Buffer.from('secret')]]);
    await expect(exported('json', preset, { art })).rejects.toThrow(/^notes\.txt: .*not a PNG/);
  });
});

describe('a module', () => {
  test('repairs a cave as the workbench does, and changes speed as the runtime does', async () => {
    const { createTerrain } = await moduleOf(brokenCave);
    const file = JSON.parse((await exported('terrain', brokenCave, { to: 3000 })).content);
    expect(file.repairs.length).toBeGreaterThan(3);
    expect(essenceOfStream(createTerrain({ seed: 7 }), 3000)).toEqual(essenceOfFile(file));

    const [ours, theirs] = [
      createTerrain({ seed: 7 }),
      createCave(brokenCave, { seed: 7, coins: false }),
    ].map((terrain) => {
      read(terrain, 300);
      terrain.setSpeed(3);
      return essenceOfStream(terrain, 1000);
    });
    expect(ours).toEqual(theirs);
    expect(ours.floor).not.toEqual(file.floor.slice(300, 1300));
  });

  test('lays the same coins as the runtime with --objects', async () => {
    const { createTerrain } = await moduleOf(builtIn('cave'), { objects: true });
    const coins = (terrain) =>
      read(terrain, 2000).flatMap((column) => column.coins.map(({ x, y }) => [x, y]));
    const expected = coins(createCave(builtIn('cave'), { seed: 3 }));
    expect(expected.length).toBeGreaterThan(10);
    expect(coins(createTerrain({ seed: 3 }))).toEqual(expected);
  });

  test("gives the runtime's objects and tiles with --objects and --tiles", async () => {
    const { createTerrain } = await moduleOf(fancyRiver(), { objects: true, tiles: true });
    const rows = read(createTerrain({ seed: 7 }), 400);
    expect(read(createRiver(fancyRiver(), { seed: 7 }), 400)).toMatchObject(rows);
    expect(new Set(rows.map((row) => row.biome))).toEqual(new Set([AWKWARD, 'constructor']));
    expect(rows.flatMap((row) => row.objects).length).toBeGreaterThan(10);
  });
});

describe('a stretch', () => {
  test.each([
    ['cave', brokenCave, 700],
    ['river', fancyRiver(), 120],
  ])('of a %s that begins later is the same part of the whole picture', async (kind, preset, to) => {
    const from = to - 75;
    const [whole, part] = [
      await exported('png', preset, { to }),
      await exported('png', preset, { from, to }),
    ].map(({ content }) => decodePng(content));
    const left = kind === 'cave' ? from : 0;
    for (let y = 0; y < part.height; y++) {
      const line = (picture, x) =>
        picture.data.subarray(4 * (y * picture.width + x), 4 * (y * picture.width + x + part.width));
      expect(Buffer.compare(line(part, 0), line(whole, left))).toBe(0);
    }
  });

  test('of river has collision boxes that cover exactly its land', async () => {
    const preset = builtIn('river');
    const map = JSON.parse((await exported('tmj', preset, { from: 100, to: 300 })).content);
    const { rows } = JSON.parse((await exported('terrain', preset, { to: 300 })).content);
    const covered = Array.from({ length: 200 }, () => Array(map.width).fill('~'));
    for (const box of map.layers.find(({ name }) => name === 'collision').objects) {
      const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(
        (pixels) => pixels / map.tilewidth,
      );
      for (let row = y; row < y + height; row++) covered[row].fill('#', x, x + width);
    }
    expect(covered.map((row) => row.join('')).toReversed()).toEqual(rows.slice(100));
    expect(map.layers.find(({ name }) => name === 'objects').objects.map(({ type }) => type)).toContain(
      'bridge',
    );
  });

  test('of cave has wall polygons that enclose exactly its rock', async () => {
    const map = JSON.parse((await exported('tmj', brokenCave, { from: 50, to: 400 })).content);
    const { roof } = JSON.parse((await exported('terrain', brokenCave, { to: 400 })).content);
    const roofs = map.layers
      .find(({ name }) => name === 'collision')
      .objects.filter(({ type }) => type === 'roof');
    const heights = roofs.flatMap(({ polygon }) =>
      polygon.slice(1).flatMap(({ x, y }, index) => Array(x - polygon[index].x).fill(y)),
    );
    expect(heights).toEqual(roof.slice(50));
  });

  test('past a limit is refused', async () => {
    await expect(exported('png', builtIn('river'), { to: 1e6 })).rejects.toThrow(
      /limit is 100 million pixels/,
    );
    await expect(exported('terrain', builtIn('cave'), { to: 1e8 })).rejects.toThrow(/at most 10000000/);
  });
});

describe('the commands', () => {
  test('never replace a sheet beside a map, or the preset, unasked', async () => {
    ensureBuilt('kits');
    const text = readFileSync('presets/river-lfsr.json', 'utf8');
    const cwd = tempFolder({ 'mine.json': text });
    const run = (...args) => runCli(args, { cwd });
    const map = ['generate', 'mine.json', '--length', 20, '--format', 'tmj', '-o', 'map.tmj'];
    writeFileSync(join(cwd, 'map-sheet.png'), 'mine');
    expect(await run(...map)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/map-sheet\.png.*--force/),
    });
    expect(readFileSync(join(cwd, 'map-sheet.png'), 'utf8')).toBe('mine');
    expect((await run(...map, '--force')).status).toBe(0);
    expect((await run(...map)).status).toBe(0);
    expect((await run('export', 'mine.json', '--to', 'json', '-o', './mine.json')).status).toBe(2);
    expect(readFileSync(join(cwd, 'mine.json'), 'utf8')).toBe(text);
  });

  test('show a fresh seed, and give a fault its line, column and cause', async () => {
    const { stdout, stderr } = await runCli(['generate', 'cave', '--length', 5]);
    expect(stderr).toBe(`Seed ${JSON.parse(stdout).seed}\n`);
    const cwd = tempFolder({ 'bad.json': '{\n  "version": 1, "kind": "river", "lanes": 3, "biomes": {} }' });
    expect(await runCli(['generate', 'bad.json'], { cwd })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('bad.json:2:34: Unknown key "lanes". Did you mean "lane"?'),
    });
  });
});

test.each(['png', 'tmj'])('a %s counts the cells that no rule matches', async (format) => {
  const river = (when) =>
    presetOf({
      kind: 'river',
      biomes: { a: { generator: 'lfsr' } },
      tiles: { rules: [{ when, tiles: [0] }] },
    });
  // The first rows are the throat, which has six cells of water.
  expect((await exported(format, river(['???', '?#?', '???']), { to: 2 })).unmatched).toBe(12);
  expect((await exported(format, river(['???', '???', '???']), { to: 2 })).unmatched).toBe(0);
});

test('a terrain file is limited by its pixels as well as its cells', async () => {
  const coarse = presetOf({ kind: 'river', columns: 8, cell: 50, biomes: { a: { generator: 'lfsr' } } });
  await expect(exported('terrain', coarse, { to: 200_001 })).rejects.toThrow('at most 200000 long');
});
