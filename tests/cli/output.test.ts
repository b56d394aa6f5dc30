import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { printable } from '../../cli/terminal';
import { ensureBuilt, runCli, tempFolder, THALWEG } from '../e2e/cli';
import { BLOB_TSX } from '../formats/samples';
import { presetText } from '../host/samples';

const SHEET = fs.readFileSync('presets/art/canyon.png');
const FILES = {
  'p.json': presetText('Brook', 'map-sheet.png'),
  'map-sheet.png': SHEET,
  'map.txt': '#~\n~#\n',
  'set.tsx': BLOB_TSX,
  'art/shore.png': SHEET,
};
const LINKS = {
  'p-link.json': 'p.json',
  'set-link.json': 'set.tsx',
  here: '.',
  'dangling.txt': 'art/new.txt',
};

function project() {
  const cwd = tempFolder(FILES);
  for (const [name, target] of Object.entries(LINKS)) fs.symlinkSync(target, join(cwd, name));
  return {
    cwd,
    run: (line) => runCli(line.split(' '), { cwd }),
    read: (name) => fs.readFileSync(join(cwd, name)),
  };
}

test.concurrent.each([
  'check p.json -o p.json',
  'check p-link.json -o here/p.json',
  'check p.json -o missing/../p.json',
  'check p.json -o map-sheet.png',
  'simulate p.json -o p-link.json',
  'tile p.json map.txt -o p.json',
  'tile p.json map.txt -o map.txt',
  'import set.tsx -o set-link.json',
  'import set.tsx -o art/shore.png',
  'generate p.json --length 8 --format png -o map-sheet.png',
  'generate p.json --length 8 --format tmj --force -o map.tmj',
  'export p.json --to godot -o here/map-sheet.png',
])('%s is refused, and changes nothing', async (line) => {
  ensureBuilt('kits');
  const { cwd, run, read } = project();
  // Not as Thalweg encodes it, so that a map's sheet would differ from it.
  const files = { ...FILES, 'map-sheet.png': Buffer.concat([SHEET, Buffer.from('mine')]) };
  fs.writeFileSync(join(cwd, 'map-sheet.png'), files['map-sheet.png']);
  expect(await run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot replace it') });
  for (const [name, content] of Object.entries(files))
    expect(read(name).equals(Buffer.from(content))).toBe(true);
  expect(fs.existsSync(join(cwd, 'map.tmj'))).toBe(false);
});

describe.concurrent.runIf(process.platform !== 'win32')('-o', () => {
  test('writes through a link to a file that does not exist yet', async () => {
    const { cwd, run, read } = project();
    const { stdout } = await run('tile p.json map.txt');
    await run('tile p.json map.txt -o dangling.txt');
    expect(String(read('art/new.txt'))).toBe(stdout);
    expect(fs.lstatSync(join(cwd, 'dangling.txt')).isSymbolicLink()).toBe(true);
  });

  test.each(['missing/', 'missing/../new.txt'])('%s names a folder that is not there', async (output) => {
    const { run } = project();
    expect(await run(`tile p.json map.txt -o ${output}`)).toMatchObject({
      status: 2,
      stderr: `${output}: There is no such file or folder.\n`,
    });
  });

  test.each(['-', '/dev/stdout'])('%s sends a map down a pipe, and makes no file', async (output) => {
    const { cwd, run } = project();
    const before = fs.readdirSync(cwd);
    const { stdout } = await run(`generate cave --length 32 --format tmj -o ${output}`);
    expect(JSON.parse(stdout)).toMatchObject({
      tiledversion: expect.stringMatching(/^\d+\.\d+\.\d+$/),
      tilesets: [{ image: './cave-sheet.png' }],
    });
    expect(fs.readdirSync(cwd)).toEqual(before);
  });

  test.each([
    ['/dev/stdout', 1],
    ['/dev/fd/3', 3],
  ])('%s adds to a log', async (output, descriptor) => {
    const { cwd, run, read } = project();
    const { stdout } = await run('tile p.json map.txt');
    fs.writeFileSync(join(cwd, 'log'), 'earlier\n');
    const log = fs.openSync(join(cwd, 'log'), 'a');
    const stdio = Array(4).fill('ignore').with(descriptor, log);
    spawnSync(process.execPath, [THALWEG, 'tile', 'p.json', 'map.txt', '-o', output], { cwd, stdio });
    fs.closeSync(log);
    expect(String(read('log'))).toBe(`earlier\n${stdout}`);
  });
});

describe('a name with terminal escapes in it', () => {
  const NAME = 'a\x1b[2K\r\x9b2J\x07\u202e\nb';
  const cave = {
    version: 1,
    kind: 'cave',
    chunks: { slit: { roof: '60', floor: '62' } },
    guarantee: { repair: false },
    biomes: { [NAME]: { chunks: [{ shape: 'slit()' }] } },
  };
  const files = {
    'cave.json': JSON.stringify(cave),
    'wrong.json': JSON.stringify({ ...cave, [NAME]: 1 }),
    'set.tsx': BLOB_TSX.replace('Rivi', '\x9b2J'),
  };

  test.concurrent.each([
    ['simulate', 'cave.json', '--runs', 2],
    ['simulate', 'cave.json', '--runs', 2, '--json'],
    ['check', 'cave.json'],
    ['generate', 'wrong.json'],
    ['import', 'set.tsx', '-o', 'rules.json'],
    ['check', `--${NAME}`, 'cave.json'],
  ])('is shown as text by %s (%#)', async (...args) => {
    const { stdout, stderr } = await runCli(args, { cwd: tempFolder(files) });
    expect(stdout + stderr).toContain('\\u009b2J');
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  });

  test('is still the same name in JSON', () => {
    expect(JSON.parse(printable(JSON.stringify(NAME)))).toBe(NAME);
  });
});
