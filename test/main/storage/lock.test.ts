import { spawn } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openJournal, peekJournals } from '@main/storage/journal';
import { LINUX, skipWithout } from '../../support/needs';
import { outputUntil } from '../../support/processes';
import { end } from '../../support/served';
import { tempFolder } from '../../support/temp-folder';
import { reasonOf, valueOf } from '../../support/outcomes';
import { MOVE, readMoves, saveMoves } from './helpers';

test('another process cannot write to a game, until its holder is killed', async () => {
  const dataDir = tempFolder();
  const script = join(import.meta.dirname, 'lock-holder.ts');
  const holder = spawn(process.execPath, ['--import', 'tsx', script, dataDir]);
  onTestFinished(() => end(holder));
  await outputUntil(holder, /holding/);

  expect(reasonOf(openJournal(dataDir, 'table', MOVE))).toMatch(/open in another Wordtable/);
  expect(peekJournals(dataDir, MOVE)).toEqual({ saved: [], problems: [] });

  await end(holder);
  expect(peekJournals(dataDir, MOVE).saved).toHaveLength(1);
  expect(readMoves(dataDir)).toEqual([{ n: 1 }]);
});

test('one process cannot open a game twice, and the refusal does not free it', () => {
  const dataDir = tempFolder();
  saveMoves(dataDir, [{ n: 1 }]);
  const { journal } = valueOf(openJournal(dataDir, 'table', MOVE));
  expect(openJournal(dataDir, 'table', MOVE).ok).toBe(false);
  expect(openJournal(dataDir, 'table', MOVE).ok).toBe(false);
  journal.close();
  expect(readMoves(dataDir)).toEqual([{ n: 1 }]);
});

test('a lock is not held by a later process with its id, nor after a reboot', (context) => {
  skipWithout(context, LINUX);
  const dataDir = tempFolder();
  const folder = join(dataDir, 'games');
  saveMoves(dataDir, [{ n: 1 }]);
  const { journal } = valueOf(openJournal(dataDir, 'table', MOVE));
  const claim = readdirSync(folder).find((name) => name.endsWith('.lock'))!;
  journal.close();

  // Both name this very process id, which is certainly running.
  writeFileSync(join(folder, claim.replace(/_\d+_/, '_1_')), '');
  writeFileSync(join(folder, claim.replace(/_[\w-]{36}\./, '_earlier-boot.')), '');
  expect(readdirSync(folder)).toHaveLength(3);
  expect(readMoves(dataDir)).toEqual([{ n: 1 }]);
  expect(readdirSync(folder)).toEqual(['table.journal']);
});
