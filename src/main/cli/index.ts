#!/usr/bin/env node
import { Command } from 'commander';
import { resourcesBeside } from '../host/resources';
import { addCheckCommand } from './check';
import { addFindCommand } from './find';
import { addMovesCommand } from './moves';
import { addServeCommand } from './serve';
import { addSimulateCommand } from './simulate';
import { addWordsCommand } from './words';

const resources = resourcesBeside(import.meta.url);
const program = new Command('wordtable').description(
  'Play WordSpiel and Spellitony on your local network.',
);

addServeCommand(program, resources);
addFindCommand(program);
addCheckCommand(program, resources);
addMovesCommand(program, resources);
addSimulateCommand(program, resources);
addWordsCommand(program);

await program.parseAsync();
