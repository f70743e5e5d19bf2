import type { Command } from 'commander';

export function addFindCommand(program: Command): void {
  program.command('find');
}
