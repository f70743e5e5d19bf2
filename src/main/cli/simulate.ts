import type { Command } from 'commander';
import type { Resources } from '../host/resources';

export function addSimulateCommand(program: Command, resources: Resources): void {
  program.command('simulate').description(resources.wordsDir);
}
