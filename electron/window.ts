import { basename, dirname, join } from 'node:path';
import { app, BrowserWindow, dialog, type WebContents } from 'electron';
import { withExtension } from '#shared/files/names';
import type { CallInput, Choice, Command, DesktopEvent, PresetSource } from '#shared/protocol';
import { EVENT } from './channels';
import { exists } from './host/disk';
import type { Host } from './host/host';
import { ICON_FILE, PACKAGE_ROOT } from './host/paths';
import { Session, type Desktop } from './host/session';
import { showMenu } from './menu';
import { PLACEMENT_KEY, recallPlacement } from './placement';

export const PAGE_URL = 'app://bundle/';

interface Owner {
  newWindow(): void;
  onClosed(): void;
  onStayedOpen(): void;
}

/** One native window with the workbench in it. */
export class WorkbenchWindow implements Desktop {
  readonly session: Session;
  private readonly window: BrowserWindow;
  private commands: Command[] = [];
  /** The page has started, and so can be asked about unsaved work. */
  private listening = false;
  private hung = false;

  constructor(
    host: Host,
    start: PresetSource | undefined,
    stored: Map<string, string>,
    private readonly owner: Owner,
  ) {
    const { bounds, maximized } = recallPlacement(stored);
    this.session = new Session(host, start, this);
    const window = (this.window = new BrowserWindow({
      ...bounds,
      minWidth: 1024,
      minHeight: 640,
      backgroundColor: '#0c0f14',
      icon: ICON_FILE,
      webPreferences: {
        preload: join(PACKAGE_ROOT, 'dist/electron/preload.cjs'),
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        // The spell checker would download its dictionaries.
        spellcheck: false,
      },
    }));
    if (maximized) window.maximize();

    window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
    window.webContents.on('will-navigate', (event) => event.preventDefault());
    window.webContents.on('render-process-gone', () => this.restartPage());
    window.on('focus', () => this.showMenu());
    window.on('unresponsive', () => (this.hung = true));
    window.on('responsive', () => (this.hung = false));
    window.on('close', (event) => {
      const placement = { bounds: window.getNormalBounds(), maximized: window.isMaximized() };
      host.memory.store(PLACEMENT_KEY, JSON.stringify(placement)).catch(() => undefined);
      // A hung page cannot answer. Its work is in its recovery copy.
      if (!this.listening || this.hung) return;
      event.preventDefault();
      this.send({ type: 'close' });
    });
    window.on('closed', () => {
      this.session.close();
      owner.onClosed();
    });
    void window.loadURL(PAGE_URL);
  }

  shows(contents: WebContents): boolean {
    return !this.window.isDestroyed() && this.window.webContents === contents;
  }

  async choose({ title, extensions, saveAs, near }: Choice): Promise<string | undefined> {
    const folder = near === undefined ? app.getPath('documents') : dirname(near);
    const options = { title, filters: [{ name: extensions.join(', ').toUpperCase(), extensions }] };
    if (saveAs === undefined) {
      const chosen = await dialog.showOpenDialog(this.window, {
        ...options,
        defaultPath: folder,
        properties: ['openFile'],
      });
      return chosen.filePaths[0];
    }
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      ...options,
      defaultPath: join(folder, saveAs),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return undefined;
    // The dialog asked about replacing the name as typed. If the completed name is taken, it has to ask again.
    const path = withExtension(filePath, extensions);
    if (path === filePath || !(await exists(path))) return path;
    return this.choose({ title, extensions, saveAs: basename(path), near: path });
  }

  describe({ path, dirty }: CallInput<'describeWindow'>): void {
    if (process.platform !== 'darwin') return;
    this.window.setDocumentEdited(dirty);
    this.window.setRepresentedFilename(path ?? '');
  }

  offer(commands: Command[]): void {
    this.listening = true;
    this.commands = commands;
    if (this.window.isFocused() || !BrowserWindow.getFocusedWindow()) this.showMenu();
  }

  answerClose(mayClose: boolean): void {
    if (!mayClose) return this.owner.onStayedOpen();
    this.listening = false;
    this.window.close();
  }

  private showMenu(): void {
    showMenu(this.commands, {
      run: (id) => this.send({ type: 'command', id }),
      newWindow: this.owner.newWindow,
    });
  }

  private send(event: DesktopEvent): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT, event);
  }

  /** The new page is offered the old one's unsaved work. One that died while starting would only die again. */
  private restartPage(): void {
    this.session.close();
    if (this.listening) this.window.webContents.reload();
    this.listening = false;
  }
}
