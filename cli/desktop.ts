// Starting the Electron window from plain Node.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { messageOf, Refusal } from '#shared/core/failure';
import { PACKAGE_ROOT } from '../electron/host/paths';
import { say } from './terminal';

const LONGEST_DOWNLOAD_MS = 10 * 60_000;
/** A failure this soon is a failure to start, such as a missing library or a blocked sandbox. */
const START_UP_MS = 10_000;

/** Chromium cannot make its sandbox as root, and refuses to start without this. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** The Electron program, which its package fetches on first use. Refuses with the reason if there is none. */
export function findElectron(): string {
  const { env, platform } = process;
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) throw new Refusal('There is no display.');
  try {
    import.meta.resolve('electron');
  } catch {
    throw new Refusal('Electron is not installed beside Thalweg.');
  }
  say('Starting Electron. The first start downloads it.');
  // In a process of its own, so that a failed download cannot fill the terminal with its stack trace.
  const { stdout } = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
    timeout: LONGEST_DOWNLOAD_MS,
  });
  const program = stdout.trim().split('\n').at(-1)!;
  if (!existsSync(program)) throw new Refusal('Electron could not be downloaded.');
  return program;
}

/** Resolves when the window has closed. Refuses with the reason if it cannot be opened. */
export async function openWindow(preset: string | undefined): Promise<void> {
  // Terminals inside Electron apps set this, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = [...SANDBOX_FLAGS, PACKAGE_ROOT, ...(preset === undefined ? [] : [preset])];
  const electron = spawn(findElectron(), args, { env, stdio: 'inherit' });
  const started = performance.now();
  const [code, signal] = await once(electron, 'exit').catch((error: unknown) => {
    throw new Refusal(`Electron could not be started: ${messageOf(error)}.`);
  });
  if (code !== 0 && performance.now() - started < START_UP_MS) {
    throw new Refusal(`Electron stopped as it started (${signal ?? `exit code ${code}`}).`);
  }
  process.exitCode = code ?? 1;
}
