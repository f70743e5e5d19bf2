import type { Command } from 'commander';

export function addWordsCommand(program: Command): void {
  program.command('words');
}
