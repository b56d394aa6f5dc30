import type { Command } from 'commander';

export function addTileCommand(program: Command): void {
  program.command('tile').description('Tile a text map');
}
