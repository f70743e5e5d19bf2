import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NAMESPACES, skipWithout } from '../../support/needs';
import { tempFolder } from '../../support/temp-folder';

test('a full or read-only disk says so, loses nothing, and works again afterwards', (context) => {
  skipWithout(context, NAMESPACES);
  const script = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'small-disk.ts')];
  const report = execFileSync('unshare', ['--mount', ...script, tempFolder()], {
    encoding: 'utf8',
  });

  expect(JSON.parse(report)).toEqual({
    full: {
      refusals: Array(6).fill(expect.stringContaining('the disk is full. Free some space')),
      journalUnchanged: true,
      lastGame: 'spellitony',
      lists: [],
      drafts: [],
    },
    readOnly: {
      offered: 1,
      refusals: Array(2).fill(expect.stringContaining('the disk is read-only')),
    },
    moves: [1, 3],
  });
});
