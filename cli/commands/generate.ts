import type { Command } from 'commander';

export function addGenerateCommand(program: Command): void {
  program.command('generate').description('Write a stretch of terrain');
}
