import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../electron/host/paths';

export interface BuildStep {
  name: string;
  /** Files and folders, from the package's root. */
  inputs: string[];
  outputs: string[];
  run(): Promise<unknown>;
}

/** Runs a step unless its outputs were made from exactly these inputs. */
export async function runIfStale(step: BuildStep): Promise<void> {
  const stamp = join(PACKAGE_ROOT, '.cache/build', step.name);
  const digest = digestOf([...step.inputs, 'package.json', 'package-lock.json', 'cli/scripts']);
  const complete = [stamp, ...step.outputs.map((output) => join(PACKAGE_ROOT, output))].every(existsSync);
  if (complete && readFileSync(stamp, 'utf8') === digest) return;

  const started = performance.now();
  rmSync(stamp, { force: true });
  await step.run();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
  console.error(`Built ${step.name} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
}

function digestOf(inputs: string[]): string {
  const hash = createHash('sha1');
  const add = (path: string): void => {
    const entry = statSync(path, { throwIfNoEntry: false });
    if (entry?.isFile()) hash.update(path).update(readFileSync(path));
    if (!entry?.isDirectory()) return;
    for (const name of readdirSync(path).sort()) if (!name.startsWith('.')) add(join(path, name));
  };
  for (const input of inputs) add(join(PACKAGE_ROOT, input));
  return hash.digest('hex');
}
