#!/usr/bin/env node
import { Command } from 'commander';

const program = new Command('wordtable').description(
  'Play WordSpiel and Spellitony on your local network.',
);

await program.parseAsync();
