import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseSeed, parseSeedRange, parseSpeed } from '../../cli/options';
import { PACKAGE_ROOT } from '../../electron/host/paths';
import { ensureBuilt, runCli, tempFolder, THALWEG } from '../e2e/cli';

/** Runs `thalweg river` until it first prints, with a shell script in place of Electron, which is never fetched. */
async function launch(display, script?, more = {}) {
  ensureBuilt('node');
  const folder = tempFolder(script ? { electron: `#!/bin/sh\n${script}` } : {});
  if (script) chmodSync(join(folder, 'electron'), 0o755);
  const env = { DISPLAY: display, THALWEG_STATE: folder, ELECTRON_OVERRIDE_DIST_PATH: folder, ...more };
  const child = spawn(process.execPath, [THALWEG, 'river'], { cwd: folder, env });
  const stderr = child.stderr.toArray();
  const [stdout] = await once(child.stdout, 'data');
  child.kill();
  return { stdout: String(stdout), stderr: (await stderr).join('') };
}

describe.runIf(process.platform === 'linux')('thalweg PRESET', () => {
  test('hands the app and the preset to Electron', async () => {
    expect((await launch(':9', 'echo "$@"')).stdout).toContain(`${PACKAGE_ROOT} river`);
  });

  test.each([
    ['There is no display.', '', undefined],
    ['Electron could not be downloaded.', ':9', undefined],
    ['Electron stopped as it started (exit code 3).', ':9', 'exit 3'],
  ])('says "%s" and serves instead', async (reason, display, script) => {
    const { stdout, stderr } = await launch(display, script);
    expect(stderr).toContain(`${reason} Serving the workbench`);
    expect(stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\//);
  });

  test('gives the remedy for a blocked sandbox', async () => {
    const { stderr } = await launch(
      ':9',
      'echo "FATAL: The SUID sandbox helper binary was found" >&2; exit 133',
    );
    expect(stderr).toMatch(/sudo chown root (\S+\/chrome-sandbox) && sudo chmod 4755 \1\n/);
  });
});

// The real installer runs, against a mirror and a proxy of our own. With Electron installed it would not.
describe.runIf(process.platform === 'linux' && !existsSync('node_modules/electron/path.txt'))(
  'a download',
  () => {
    async function listen(server) {
      onTestFinished(() => void server.close());
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${server.address().port}/`;
    }
    const download = (more) =>
      launch(':9', undefined, {
        ELECTRON_OVERRIDE_DIST_PATH: undefined,
        electron_config_cache: tempFolder(),
        ...more,
      });

    test.each([
      ['Response code 404', (_, response) => response.writeHead(404).end()],
      ['other side closed', (request) => request.socket.end()],
    ])('that fails says why: %s', async (cause, answer) => {
      const { stderr } = await download({ ELECTRON_MIRROR: await listen(createServer(answer)) });
      expect(stderr).toContain(`Electron could not be downloaded: ${cause}`);
    });

    test('goes through the proxy', async () => {
      const proxy = createServer().on('connect', (_, socket) => socket.end('HTTP/1.1 407 Who is it\r\n\r\n'));
      const mirror = createServer((_, response) => response.writeHead(404).end());
      const { stderr } = await download({
        ELECTRON_MIRROR: await listen(mirror),
        HTTP_PROXY: await listen(proxy),
      });
      expect(stderr).toMatch(/could not be downloaded: Proxy response \(407\)/);
    });
  },
);

test('help succeeds, and a slip exits 2 with no stack trace', async () => {
  expect(await runCli(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('serve') });
  for (const [args, cause] of [
    [['chekc', 'cave'], 'Unknown command "chekc". Did you mean "check"?'],
    [['generate', 'cave', 'river'], 'too many arguments'],
    [['serve', '--prot', '1'], 'Did you mean --port?'],
    [['no-such-preset'], 'no such file or built-in preset'],
  ]) {
    const { status, stdout, stderr } = await runCli(args);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/\n\s+at /);
  }
});

test('options take exactly what they say', () => {
  expect([parseSeed('0xA814'), parseSeed('4294967295'), parseSeedRange('1..9'), parseSpeed('1.15')]).toEqual([
    43028,
    4294967295,
    [1, 9],
    1.15,
  ]);
  for (const text of ['', '-1', '1.5', '1e3', '4294967296', '7x'])
    expect(() => parseSeed(text)).toThrow('whole number');
  for (const text of ['', '1,5', '0.2', '128.01', 'Ramp'])
    expect(() => parseSpeed(text)).toThrow('from 0.25 to 128');
  expect(() => parseSeedRange('9..1')).toThrow('not be above');
});
