import type { Command } from 'commander';
import type { Resources } from '../host/resources';

export function addMovesCommand(program: Command, resources: Resources): void {
  program.command('moves').description(resources.wordsDir);
}
