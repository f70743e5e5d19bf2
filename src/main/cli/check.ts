import type { Command } from 'commander';
import type { Resources } from '../host/resources';

export function addCheckCommand(program: Command, resources: Resources): void {
  program.command('check').description(resources.wordsDir);
}
