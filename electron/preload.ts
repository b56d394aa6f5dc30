// Runs sandboxed, and is all of Electron that the page can reach.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge, DesktopEvent } from '#shared/protocol';
import { ADMIT_DROPPED, CALL, EVENT } from './channels';

const bridge: DesktopBridge<Parameters<typeof webUtils.getPathForFile>[0]> = {
  call: (name, input) => ipcRenderer.invoke(CALL, name, input),
  listen(listener) {
    const relay = (_: unknown, event: DesktopEvent): void => listener(event);
    ipcRenderer.on(EVENT, relay);
    return () => void ipcRenderer.off(EVENT, relay);
  },
  async admitDropped(file) {
    // Only a file that the user really dropped has a path, so the page cannot admit any other.
    const path = webUtils.getPathForFile(file);
    return path && ipcRenderer.invoke(ADMIT_DROPPED, path);
  },
};

contextBridge.exposeInMainWorld('thalwegDesktop', bridge);
