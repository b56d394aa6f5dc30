import type { Command } from 'commander';
import { attempt } from '#shared/core/failure';
import { openWindow } from '../desktop';
import { checkOpens, serve } from './serve';

/** `thalweg [PRESET]`, with no command. */
export function addOpenCommand(program: Command): void {
  program
    .argument('[preset]', 'a preset file or a built-in name, to open in the workbench')
    .helpCommand(true)
    .action(async (preset: string | undefined) => {
      if (preset !== undefined) await checkOpens(preset);
      const result = await attempt(() => openWindow(preset));
      if (result.ok) return;
      console.error(`${result.message} Serving the workbench to a browser instead.`);
      await serve(preset, 0);
    });
}
