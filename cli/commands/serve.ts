import type { Command } from 'commander';
import { readPreset } from '#shared/terrains/preset';
import { describeProblem } from '#shared/preset/problems';
import { findPreset } from '../../electron/host/builtins';
import { Host } from '../../electron/host/host';
import { readPresetFile } from '../../electron/host/presetFiles';
import { wholeNumber } from '../options';
import { startServer } from '../serve/server';
import { say } from '../terminal';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the workbench to a browser on this computer, and print its address')
    .argument('[preset]', 'a preset file or a built-in name')
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, 65535), 0)
    .action(async (preset: string | undefined, { port }: { port: number }) => {
      if (preset !== undefined) await checkOpens(preset);
      await serve(preset, port);
    });
}

/** Refuses what the window could not open. A preset with problems does open, to be put right in Source. */
export async function checkOpens(preset: string): Promise<void> {
  const { text } = await readPresetFile((await findPreset(preset)).path);
  for (const problem of readPreset(text).problems) say(describeProblem(preset, problem));
}

export async function serve(preset: string | undefined, port: number): Promise<void> {
  const host = new Host({ servedFolder: process.cwd() });
  const start = preset === undefined ? undefined : await host.admit(preset);
  process.stdout.write(`${await startServer(host, port, start)}\n`);
  if (process.stderr.isTTY) say('Open that address in a browser. Ctrl+C stops the server.');
}
