import type { Command } from 'commander';
import type { Resources } from '../host/resources';

export function addServeCommand(program: Command, resources: Resources): void {
  program.command('serve').description(resources.wordsDir);
}
