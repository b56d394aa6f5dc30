// Runs the built `thalweg` command. Nothing here needs vitest, so scripts can use it too.
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../electron/host/paths';

export const THALWEG = join(PACKAGE_ROOT, 'dist/cli/thalweg.js');

const built = new Set<string>();

/** Brings these steps of the build up to date. `npm test` has already built everything. */
export function ensureBuilt(...steps: string[]) {
  if (process.env.THALWEG_BUILT || built.has(steps.join())) return;
  const command = ['--import', 'tsx', 'cli/scripts/build.ts', ...steps];
  execFileSync(process.execPath, command, { cwd: PACKAGE_ROOT, stdio: 'inherit' });
  built.add(steps.join());
}

export type Files = Record<string, string | Uint8Array>;

const temporary: string[] = [];

export function removeTempFolders() {
  for (const folder of temporary.splice(0)) rmSync(folder, { recursive: true, force: true });
}
process.on('exit', removeTempFolders);

/** A new folder that holds these files, removed when the test file or script ends. */
export function tempFolder(files: Files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'thalweg-')));
  temporary.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export interface CliRun {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Standard output as it was written. */
  bytes: Buffer;
}

export function runCli(args: (string | number)[], { cwd = tmpdir() } = {}): Promise<CliRun> {
  ensureBuilt('node');
  return new Promise((resolve) => {
    const options = { cwd, encoding: 'buffer', maxBuffer: Infinity } as const;
    const child = execFile(process.execPath, [THALWEG, ...args.map(String)], options, (_, bytes, stderr) =>
      resolve({ status: child.exitCode, stdout: bytes.toString(), stderr: stderr.toString(), bytes }),
    );
  });
}
