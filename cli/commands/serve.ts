import type { Command } from 'commander';
import { Host } from '../../electron/host/host';
import { wholeNumber } from '../options';
import { startServer } from '../serve/server';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the workbench to a browser on this computer, and print its address')
    .argument('[preset]', 'a preset file or a built-in name')
    .option('--port <n>', 'the port; 0 picks a free one', wholeNumber(0, 65535), 0)
    .action(async (_preset: string | undefined, { port }: { port: number }) => {
      console.log(await startServer(new Host(), port));
    });
}
