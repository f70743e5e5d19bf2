#!/usr/bin/env node
import { resourcesBeside } from '@main/host/resources';
import { createProgram } from './program';

const program = createProgram(resourcesBeside(import.meta.url)).addHelpText(
  'after',
  '\nWith no command, it runs serve and opens the host’s link in the browser.',
);

const args = process.argv.slice(2);
const [first] = args;
const hasNoCommand = first === undefined || /^--(?!help$|version$)/.test(first);
await program.parseAsync(hasNoCommand ? ['serve', '--open', ...args] : args, { from: 'user' });
