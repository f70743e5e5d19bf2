import { Command } from 'commander';
import type { Resources } from '@main/host/resources';
import { version } from '../../../package.json';
import { addBackupCommands } from './backup';
import { addCheckCommand } from './check';
import { addClassCommand } from './class';
import { addFindCommand } from './find';
import { addMovesCommand } from './moves';
import { addPuzzleCommand } from './puzzle';
import { addServeCommand } from './serve';
import { addSimulateCommand } from './simulate';
import { addWordsCommand } from './words';

export function createProgram(resources: Resources): Command {
  const program = new Command('wordtable')
    .description('Play WordSpiel and Spellitony on your local network.')
    .version(version);
  addServeCommand(program, resources);
  addFindCommand(program);
  addCheckCommand(program, resources);
  addMovesCommand(program, resources);
  addPuzzleCommand(program, resources);
  addSimulateCommand(program, resources);
  addWordsCommand(program, resources);
  addClassCommand(program);
  addBackupCommands(program);
  return program;
}

/** Runs a command inside the installed app, which unlike Node does not end when its work does. */
export async function runAndExit(args: string[], resources: Resources): Promise<never> {
  try {
    await createProgram(resources).parseAsync(args, { from: 'user' });
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((flushed) => stream.write('', flushed));
  }
  process.exit(process.exitCode ?? 0);
}
