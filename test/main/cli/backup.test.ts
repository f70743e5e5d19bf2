import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder } from '../../support/in-folder';
import { LINUX, program, skipWithout } from '../../support/needs';
import { WORDTABLE } from '../../support/served';
import { tempFolder } from '../../support/temp-folder';
import { count, teach } from '../../support/year';

function wordtable(dataDir: string, ...args: string[]) {
  const [node, ...command] = [...WORDTABLE, ...args, '--data-dir', dataDir];
  return spawnSync(node!, command, { encoding: 'utf8' });
}

function taught(lessons: number) {
  const dataDir = tempFolder();
  inFolder(dataDir, (database) => teach(database, { lessons }));
  return dataDir;
}

const lessonsIn = (dataDir: string) => inFolder(dataDir, (database) => count(database, 'lessons'));

function backupOf(dataDir: string) {
  const file = join(tempFolder(), 'all.db');
  expect(wordtable(dataDir, 'backup', file)).toMatchObject({
    status: 0,
    stdout: `Everything is backed up in ${file}\nThe backup holds 10 people, 1 class and 2 lessons.\n`,
  });
  return file;
}

test('a new folder is restored with no question, and one with something in it needs --yes', () => {
  const file = backupOf(taught(2));
  const fresh = join(tempFolder(), 'new');
  expect(wordtable(fresh, 'restore', file).status).toBe(0);
  expect(lessonsIn(fresh)).toBe(2);

  const used = taught(5);
  expect(wordtable(used, 'restore', file)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('replace all that is here: 10 people, 1 class and 5 lessons'),
    stderr: 'Nothing was changed. To replace it, add --yes.\n',
  });
  expect(lessonsIn(used)).toBe(5);
  expect(wordtable(used, 'restore', file, '--yes').stdout).toContain('To go back to what was here');
  expect(lessonsIn(used)).toBe(2);
}, 30_000);

test('on a terminal, it asks', (context) => {
  skipWithout(context, LINUX, program('script'));
  const dataDir = taught(5);
  const command = [...WORDTABLE, 'restore', backupOf(taught(2)), '--data-dir', dataDir];
  const answer = (input: string) =>
    spawnSync('script', ['-qec', `'${command.join(`' '`)}'`, '/dev/null'], {
      input,
      encoding: 'utf8',
    });

  expect(answer('\n').stdout).toContain('Replace everything with this backup? [y/N]');
  expect(lessonsIn(dataDir)).toBe(5);
  expect(answer('y\n').status).toBe(0);
  expect(lessonsIn(dataDir)).toBe(2);
}, 30_000);

test('a mistyped folder is not backed up', () => {
  const [dataDir, file] = [join(tempFolder(), 'typo'), join(tempFolder(), 'all.db')];
  expect(wordtable(dataDir, 'backup', file).stderr).toContain('There is nothing to back up');
  expect([existsSync(dataDir), existsSync(file)]).toEqual([false, false]);
});
