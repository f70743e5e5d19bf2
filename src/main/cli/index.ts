#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../../package.json';
import { resourcesBeside } from '../host/resources';
import { addCheckCommand } from './check';
import { addFindCommand } from './find';
import { addMovesCommand } from './moves';
import { addServeCommand } from './serve';
import { addSimulateCommand } from './simulate';
import { addWordsCommand } from './words';

const resources = resourcesBeside(import.meta.url);
const program = new Command('wordtable')
  .description('Play WordSpiel and Spellitony on your local network.')
  .version(version)
  .addHelpText(
    'after',
    '\nWith no command, it runs serve and opens the host’s link in the browser.',
  );

addServeCommand(program, resources);
addFindCommand(program);
addCheckCommand(program, resources);
addMovesCommand(program, resources);
addSimulateCommand(program, resources);
addWordsCommand(program);

const args = process.argv.slice(2);
const [first] = args;
const hasNoCommand = first === undefined || /^--(?!help$|version$)/.test(first);
await program.parseAsync(hasNoCommand ? ['serve', '--open', ...args] : args, { from: 'user' });
