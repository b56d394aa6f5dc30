import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { unwrap } from '#shared/core/failure';
import { ensureBuilt, tempFolder } from '../e2e/cli';
import { presetText } from '../host/samples';
import { fakeElectron, fire } from './fake';

const folder = tempFolder({ 'a.json': presetText(), 'b.json': presetText('Other') });
const [first, second] = [join(folder, 'a.json'), join(folder, 'b.json')];

async function start({ argv = ['thalweg', '--no-sandbox', first], state = tempFolder() } = {}) {
  const fake = fakeElectron();
  vi.stubEnv('THALWEG_STATE', state);
  vi.resetModules();
  vi.doMock('electron', () => fake.electron);
  await (await import('../../electron/app')).startApp(argv);
  await import('../../electron/preload');
  const [, bridge] = fake.electron.contextBridge.exposeInMainWorld.mock.lastCall;
  const call = async (name, input?) => unwrap(await bridge.call(name, input));
  return { ...fake, ...fake.electron, window: fake.windows[0], bridge, call };
}

test('the window is sandboxed, shows the bundle, and goes nowhere else', async () => {
  ensureBuilt();
  const { window, protocol, session } = await start();
  expect(window.options.webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });
  expect(fire(window.webContents, 'will-navigate')).toBe(false);
  expect(window.webContents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: 'deny' });
  expect(session.defaultSession.setPermissionCheckHandler.mock.lastCall[0](null, 'media')).toBe(false);
  const response = await protocol.handle.mock.lastCall[1]({ url: window.webContents.mainFrame.url });
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  expect(await response.text()).toContain('<div id="root">');
});

test('it draws with no GPU, may paste, and says what it is', async () => {
  const { app, session } = await start();
  expect(app.commandLine.appendSwitch).toHaveBeenCalledWith('enable-unsafe-swiftshader');
  expect(session.defaultSession.setPermissionCheckHandler.mock.lastCall[0](null, 'clipboard-read')).toBe(
    true,
  );
  const [about] = app.setAboutPanelOptions.mock.lastCall;
  expect([about.applicationName, about.applicationVersion, existsSync(about.iconPath)]).toEqual([
    'Thalweg',
    '1.2.3',
    true,
  ]);
});

test('THALWEG_STATE may be relative, and need not exist', async () => {
  const state = join(tempFolder(), 'new');
  const { app, windows } = await start({ state: relative('.', state) });
  expect(app.setPath).toHaveBeenCalledWith('userData', join(state, 'electron'));
  expect(windows).toHaveLength(1);
});

test('only the top frame of our own page is heard', async () => {
  const { window, handlers } = await start();
  const sender = window.webContents;
  for (const handler of handlers.values()) {
    expect(() => handler({ sender, senderFrame: { ...sender.mainFrame } }, 'greet')).toThrow('may not call');
    expect(() => handler({ sender: { ...sender }, senderFrame: sender.mainFrame }, 'greet')).toThrow(
      'may not call',
    );
  }
  sender.mainFrame.url = 'https://elsewhere.test/';
  expect(() => handlers.get('thalweg:call')({ sender, senderFrame: sender.mainFrame }, 'greet')).toThrow(
    'may not call',
  );
});

test('the page reaches a file only once the user has named it', async () => {
  const { call, dialog } = await start();
  expect((await call('greet')).start).toEqual({ path: first });
  await expect(call('readPresetFile', second)).rejects.toThrow('not a file that you chose');
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [second] });
  await call('chooseNatively', { title: 'Open', extensions: ['json'], near: first });
  expect(dialog.showOpenDialog.mock.lastCall[1].defaultPath).toBe(folder);
  expect((await call('readPresetFile', second)).text).toBe(presetText('Other'));
});

test('a dropped file is admitted, and a made-up one is not', async () => {
  const { call, bridge } = await start();
  expect(await bridge.admitDropped({ name: second })).toBe('');
  expect((await call('readPresetFile', await bridge.admitDropped({ realPath: second }))).name).toBe('b.json');
});

test('an extension that is added to a name never replaces a file unasked', async () => {
  const { call, dialog } = await start();
  dialog.showSaveDialog
    .mockResolvedValueOnce({ filePath: join(folder, 'b') })
    .mockResolvedValueOnce({ filePath: join(folder, 'c') });
  const chosen = await call('chooseNatively', { title: 'Save', extensions: ['json'], saveAs: 'x.json' });
  expect([dialog.showSaveDialog.mock.lastCall[1].defaultPath, chosen.name]).toEqual([second, 'c.json']);
});

test("the menus run the page's actions, and leave plain keys to it", async () => {
  const { call, window, Menu } = await start();
  await call('offerCommands', [
    { id: 'undo', label: 'Undo', group: 'Edit', shortcut: 'Mod+Z' },
    { id: 'rule', label: 'Make the rule', group: 'Tiles', shortcut: 'G' },
  ]);
  const flatten = (items) => items.flatMap((item) => [item, ...flatten(item.submenu ?? [])]);
  const items = flatten(Menu.setApplicationMenu.mock.lastCall[0]);
  expect(items.flatMap((item) => item.accelerator ?? [])).toEqual(['CmdOrCtrl+Z']);
  expect(items.filter(({ role }) => /undo|reload/i.test(role))).toEqual([]);
  items.find(({ label }) => label === 'Make the rule').click();
  expect(window.webContents.send).toHaveBeenLastCalledWith('thalweg:event', { type: 'command', id: 'rule' });
});

test.each([true, false])(
  'closing waits for the page, and a quit goes on unless cancelled (%s)',
  async (cancelled) => {
    const { call, window, app } = await start();
    await call('offerCommands', []);
    app.emit('before-quit');
    window.close();
    expect(window.destroyed).toBe(false);
    expect(window.webContents.send).toHaveBeenLastCalledWith('thalweg:event', { type: 'close' });
    if (cancelled) await call('answerClose', false);
    await call('answerClose', true);
    expect([window.destroyed, app.quit.mock.calls.length]).toEqual([true, cancelled ? 0 : 1]);
  },
);

test('a page that crashes is started again and offered its draft', async () => {
  const { call, window } = await start();
  await call('offerCommands', []);
  await call('keepDraft', { id: crypto.randomUUID(), draft: { name: 'a.json', text: '{' } });
  window.webContents.emit('render-process-gone');
  expect(window.webContents.reload).toHaveBeenCalledOnce();
  expect(await call('lostDrafts')).toMatchObject([{ text: '{' }]);
});

test('the next start has the same size, moved onto a screen that exists', async () => {
  const state = tempFolder();
  const { window, app } = await start({ state });
  window.close();
  fire(app, 'will-quit');
  await expect.poll(() => app.exit).toHaveBeenCalled();
  expect((await start({ state })).window.options).toMatchObject({ x: 620, y: 40, width: 1300, height: 800 });
});

test('a second launch and a file from the Finder each get a window', async () => {
  const { app, windows, dialog } = await start({ argv: ['thalweg'] });
  app.emit('second-instance', {}, [], '', { preset: 'b.json', folder });
  fire(app, 'open-file', first);
  await expect.poll(() => windows.length).toBe(3);
  expect(dialog.showErrorBox).not.toHaveBeenCalled();
});
