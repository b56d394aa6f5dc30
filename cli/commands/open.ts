import type { Command } from 'commander';
import { attempt, Refusal } from '#shared/core/failure';
import { didYouMean } from '#shared/preset/suggest';
import { openWindow } from '../desktop';
import { checkOpens, serve } from './serve';
import { say } from '../terminal';

/** `thalweg [PRESET]`, with no command. */
export function addOpenCommand(program: Command): void {
  program
    .argument('[preset]', 'a preset file or a built-in name, to open in the workbench')
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (preset: string | undefined) => {
      if (program.args.length > 1) {
        const commands = program.commands.map((command) => command.name());
        throw new Refusal(`Unknown command "${preset}".${didYouMean(preset!, commands)}`);
      }
      if (preset !== undefined) await checkOpens(preset);
      const result = await attempt(() => openWindow(preset));
      if (result.ok) return;
      say(`${result.message} Serving the workbench to a browser instead.`);
      await serve(preset, 0);
    });
}
