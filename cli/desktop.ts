// Starting the Electron window from plain Node.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, Refusal } from '#shared/core/failure';
import { shellWord } from '#shared/files/names';
import { PACKAGE_ROOT } from '../electron/host/paths';
import { say } from './terminal';

const LONGEST_DOWNLOAD_MS = 10 * 60_000;
/** A failure this soon is a failure to start, such as a missing library or a blocked sandbox. */
const START_UP_MS = 10_000;
/** What Chromium says where it may not make user namespaces, as on Ubuntu 24.04. */
const SANDBOX_BLOCKED = /SUID sandbox helper|No usable sandbox/;

/** Electron's installer says only "fetch failed". Loaded into it, this prints the cause first. */
const PRINT_FETCH_ERRORS = `
  import { subscribe } from 'node:diagnostics_channel';
  subscribe('undici:request:error', ({ error }) => console.error('Error:', error.message || error.code));`;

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
  const { stdout, stderr, error } = spawnSync(process.execPath, ['--print', "require('electron')"], {
    cwd: PACKAGE_ROOT,
    env: downloadEnvironment(),
    encoding: 'utf8',
    timeout: LONGEST_DOWNLOAD_MS,
  });
  const program = stdout.trim().split('\n').at(-1)!;
  if (existsSync(program)) return program;
  const cause = error?.message ?? /^\w*Error\b.*?: (.+?)\.?$/m.exec(stderr)?.[1];
  throw new Refusal(`Electron could not be downloaded${cause ? `: ${cause}` : ''}.`);
}

/** The installer uses a proxy only when told to, and knows nothing of npm's. */
function downloadEnvironment(): NodeJS.ProcessEnv {
  const { env } = process;
  const preload = `--import=data:text/javascript,${encodeURIComponent(PRINT_FETCH_ERRORS)}`;
  return {
    ...env,
    ELECTRON_GET_USE_PROXY: 'true',
    HTTPS_PROXY: env.HTTPS_PROXY || env.npm_config_https_proxy || env.npm_config_proxy,
    NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} ${preload}`,
  };
}

/** Resolves when the window has closed. Refuses with the reason if it cannot be opened. */
export async function openWindow(preset: string | undefined): Promise<void> {
  // Terminals inside Electron apps set this, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const args = [...SANDBOX_FLAGS, PACKAGE_ROOT, ...(preset === undefined ? [] : [preset])];
  const program = findElectron();
  const electron = spawn(program, args, { env, stdio: ['inherit', 'inherit', 'pipe'] });
  const started = performance.now();
  let isSandboxBlocked = false;
  electron.stderr.on('data', (output: Buffer) => {
    isSandboxBlocked ||= SANDBOX_BLOCKED.test(String(output));
    process.stderr.write(output);
  });
  const [code, signal] = await once(electron, 'close').catch((error: unknown) => {
    throw new Refusal(`Electron could not be started: ${messageOf(error)}.`);
  });
  if (code !== 0 && performance.now() - started < START_UP_MS) {
    if (isSandboxBlocked) throw new Refusal(sandboxRemedy(program));
    throw new Refusal(`Electron stopped as it started (${signal ?? `exit code ${code}`}).`);
  }
  process.exitCode = code ?? 1;
}

function sandboxRemedy(program: string): string {
  const helper = shellWord(join(dirname(program), 'chrome-sandbox'));
  return [
    "This system blocks Electron's sandbox, as Ubuntu 24.04 does. To allow it, run this once:",
    `  sudo chown root ${helper} && sudo chmod 4755 ${helper}`,
    'Until then there can be no window.',
  ].join('\n');
}
