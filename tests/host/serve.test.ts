import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli, tempFolder } from '../e2e/cli';
import { serve } from '../e2e/server';
import { connect } from './client';
import { killRepeatedly } from './kills';

let server, url;
beforeAll(async () => {
  server = await serve({ preset: 'river' });
  url = new URL(server.url);
});
afterAll(() => server.stop());

async function request(path, headers = {}) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), 'response');
  return response.resume();
}
const status = async (path, headers?) => (await request(path, headers)).statusCode;

test('the address is on loopback, with a long token, and gives the page under its policy', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  const { statusCode, headers } = await request(url.pathname);
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
  expect(await status(url.pathname.slice(0, -1))).toBe(302);
});

test('a wrong token, Host or Origin is refused', async () => {
  expect(await status('/')).toBe(403);
  expect(await status(`/${'a'.repeat(32)}/`)).toBe(403);
  expect(await status(`${url.pathname.slice(0, -1)}index.html`)).toBe(403);
  expect(await status(url.pathname, { Host: `elsewhere.test:${url.port}` })).toBe(403);
  expect(await status(url.pathname, { Origin: 'http://elsewhere.test' })).toBe(403);

  await expect(connect(`${url.origin}/${'a'.repeat(32)}/`)).rejects.toThrow('403');
  for (const options of [
    {},
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'http://elsewhere.test', headers: { Host: 'elsewhere.test' } },
  ]) {
    await expect(connect(server.url, options)).rejects.toThrow('403');
  }
});

test.each(['../cli/thalweg.js', '%2e%2e/cli/thalweg.js', '..%2fcli/thalweg.js', '%00.js', '%'])(
  'the page has no file at %s',
  async (path) => expect(await status(url.pathname + path)).toBe(404),
);

test('a damaged message ends its connection and no other', async () => {
  const [bad, good] = await Promise.all([connect(server.url), connect(server.url)]);
  bad.socket.send(Buffer.from('nonsense'));
  await once(bad.socket, 'close');
  expect((await good.call('greet')).start).toEqual({ builtIn: 'river' });
});

test('a port in use, a missing preset and a newer one are refused in a line', async () => {
  const cwd = tempFolder({ 'new.json': '{ "version": 3 }' });
  for (const [args, cause] of [
    [['--port', url.port], 'Another program is using it'],
    [['--port', '70000'], 'from 0 to 65535'],
    [['nowhere'], 'nowhere: There is no such file or built-in preset.'],
    [['new.json'], 'newer version'],
  ]) {
    const { status, stdout, stderr } = await runCli(['serve', ...args], { cwd });
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(cause)]]);
  }
});

test('killed during saves and edits, it leaves whole files and offers the last draft', async () => {
  await killRepeatedly(4);
});
