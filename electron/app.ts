import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, dialog, ipcMain, protocol, session, type IpcMainInvokeEvent } from 'electron';
import { messageOf } from '#shared/core/failure';
import { ADMIT_DROPPED, CALL } from './channels';
import { Host } from './host/host';
import { pageFile } from './host/page';
import { ICON_FILE } from './host/paths';
import { showMenu } from './menu';
import { PAGE_URL, WorkbenchWindow } from './window';

/** Paste in Source's own menu has to read the clipboard. */
const PERMISSIONS = ['clipboard-sanitized-write', 'clipboard-read'];

interface Launch {
  preset?: string;
  folder?: string;
}

/** Resolves once the first window exists. Listeners that must precede `ready` are added before any await. */
export async function startApp(argv: string[]): Promise<void> {
  // Unpackaged, Electron's own arguments are the program and the app's folder.
  const [preset] = argv.filter((argument) => !argument.startsWith('-')).slice(app.isPackaged ? 1 : 2);
  const launch: Launch = { preset, folder: process.cwd() };
  if (process.env.THALWEG_STATE) keepProfileIn(process.env.THALWEG_STATE);
  if (!app.requestSingleInstanceLock(launch)) return app.quit();
  // Without this, a machine with no usable GPU has no WebGL. It is unsafe only for pages from the web.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);

  const host = new Host();
  const windows = new Set<WorkbenchWindow>();
  const ready = app.whenReady().then(() => prepare(host, windows));
  let opened = 0;
  let quitting = false;
  const newWindow = (): void => void open({});
  const showEmptyMenu = (): void => showMenu([], { run: () => undefined, newWindow });

  async function open({ preset: argument, folder }: Launch): Promise<void> {
    opened++;
    await ready;
    const start = argument === undefined ? undefined : await host.admit(argument, folder).catch(complain);
    const window = new WorkbenchWindow(host, start, await host.memory.stored(), {
      newWindow,
      // Asking about unsaved work stops a quit, which goes on once that window has closed.
      onClosed() {
        windows.delete(window);
        if (windows.size === 0) showEmptyMenu();
        if (quitting) app.quit();
      },
      onStayedOpen: () => (quitting = false),
    });
    windows.add(window);
  }

  app.on('open-file', (event, path) => {
    event.preventDefault();
    void open({ preset: path });
  });
  app.on('second-instance', (_event, _argv, _folder, second) => void open(second as Launch));
  app.on('before-quit', () => (quitting = true));
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void host.close().finally(() => app.exit());
  });

  await ready;
  showEmptyMenu();
  if (opened === 0 || preset !== undefined) await open(launch);
  app.on('activate', () => windows.size === 0 && newWindow());
}

/** Electron takes only an absolute path to a folder that exists. */
function keepProfileIn(stateFolder: string): void {
  const folder = resolve(stateFolder, 'electron');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  app.setPath('userData', folder);
}

function prepare(host: Host, windows: Set<WorkbenchWindow>): void {
  app.setAboutPanelOptions({
    applicationName: app.getName(),
    applicationVersion: app.getVersion(),
    // The system reads this file itself, and cannot look inside the archive.
    iconPath: ICON_FILE.replace('app.asar', 'app.asar.unpacked'),
  });
  protocol.handle('app', async ({ url }) => {
    const { body, ...init } = await pageFile(new URL(url).pathname);
    return new Response(body, init);
  });
  const mayUse = (permission: string): boolean => PERMISSIONS.includes(permission);
  session.defaultSession.setPermissionRequestHandler((_, permission, answer) => answer(mayUse(permission)));
  session.defaultSession.setPermissionCheckHandler((_, permission) => mayUse(permission));

  /** Every message passes through here: only the top frame of one of our windows, showing our page, is heard. */
  function senderOf({ sender, senderFrame }: IpcMainInvokeEvent): WorkbenchWindow {
    const window = [...windows].find((candidate) => candidate.shows(sender));
    if (window && senderFrame === sender.mainFrame && senderFrame.url === PAGE_URL) return window;
    throw new Error('This frame may not call the host.');
  }
  ipcMain.handle(CALL, (event, name: unknown, input: unknown) => senderOf(event).session.call(name, input));
  ipcMain.handle(ADMIT_DROPPED, (event, path: string) => senderOf(event) && host.access.grant(path));
}

/** With no window, a process that stayed would only keep the next start from having one. */
export function failToStart(error: unknown): void {
  dialog.showErrorBox('Thalweg cannot start', messageOf(error));
  app.exit(1);
}

function complain(error: unknown): undefined {
  dialog.showErrorBox('The preset cannot be opened', messageOf(error));
}
