// Just enough of Electron for the main process to run in Node. It shows that the parts are wired together,
// not that Electron does what its documentation says: `npm run test:electron` is for that.
import assert from 'node:assert';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { vi } from 'vitest';

/** Emits a cancellable event, and gives whether it went through. */
export function fire(emitter, name, ...args) {
  let prevented = false;
  emitter.emit(name, { preventDefault: () => (prevented = true) }, ...args);
  return !prevented;
}

export function fakeElectron() {
  const windows = [];
  const handlers = new Map();

  class BrowserWindow extends EventEmitter {
    static getFocusedWindow = () => undefined;
    destroyed = false;
    webContents = Object.assign(new EventEmitter(), {
      mainFrame: { url: '' },
      send: vi.fn(),
      reload: vi.fn(),
      setWindowOpenHandler: vi.fn(),
    });
    constructor(readonly options) {
      super();
      windows.push(this);
    }
    loadURL = (url) => (this.webContents.mainFrame.url = url);
    isDestroyed = () => this.destroyed;
    isFocused = () => true;
    isMaximized = () => false;
    getNormalBounds = () => ({ x: 3000, y: 40, width: 1300, height: 800 });
    close() {
      this.destroyed = fire(this, 'close');
      if (this.destroyed) this.emit('closed');
    }
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: true,
    whenReady: async () => undefined,
    requestSingleInstanceLock: () => true,
    setPath: vi.fn((_, path) => assert(isAbsolute(path) && existsSync(path))),
    commandLine: { appendSwitch: vi.fn() },
    setAboutPanelOptions: vi.fn(),
    getName: () => 'Thalweg',
    getVersion: () => '1.2.3',
    getPath: () => '/documents',
    quit: vi.fn(),
    exit: vi.fn(),
  });
  const display = () => ({ workArea: { x: 0, y: 0, width: 1920, height: 1080 } });
  const electron = {
    app,
    BrowserWindow,
    dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn(), showErrorBox: vi.fn() },
    ipcMain: { handle: (channel, handler) => handlers.set(channel, handler) },
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
    protocol: { registerSchemesAsPrivileged: vi.fn(), handle: vi.fn() },
    screen: { getPrimaryDisplay: display, getDisplayMatching: display },
    session: { defaultSession: { setPermissionRequestHandler: vi.fn(), setPermissionCheckHandler: vi.fn() } },
    // The preload's side, joined to the first window.
    contextBridge: { exposeInMainWorld: vi.fn() },
    webUtils: { getPathForFile: (file) => file.realPath ?? '' },
    ipcRenderer: {
      async invoke(channel, ...args) {
        const sender = windows[0].webContents;
        return handlers.get(channel)({ sender, senderFrame: sender.mainFrame }, ...structuredClone(args));
      },
    },
  };
  return { electron, windows, handlers };
}
