import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { PACKAGE_ROOT } from '../../electron/host/paths';

/** Writes the licence of each library that these source files, bundled, come from. Vite does so for the page. */
export function writeLicenses(sources: string[], output: string): void {
  const packages = new Set(
    sources.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const sections = [...packages].sort().flatMap((path) => {
    const folder = resolve(PACKAGE_ROOT, path);
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    return files.map((name) => `## ${basename(folder)}\n\n${readFileSync(join(folder, name), 'utf8')}`);
  });
  writeFileSync(
    join(PACKAGE_ROOT, output),
    ['# Libraries in the command, host and worker', ...sections].join('\n\n'),
  );
}
