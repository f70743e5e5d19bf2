import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { listClasses, readRoster } from '@main/storage/rosters';
import { testDatabase } from '../../support/database';
import { WORDTABLE } from '../../support/served';
import { tempFolder } from '../../support/temp-folder';

let dataDir: string;
beforeEach(() => void (dataDir = join(tempFolder(), 'data')));

function importClass(input: string, ...flags: string[]) {
  const [node, ...command] = [...WORDTABLE, 'class', 'import', '-', '--data-dir', dataDir];
  return spawnSync(node!, [...command, ...flags], { input, encoding: 'utf8' });
}

test('a dry run asks when it is unsure, lists what it skips, and saves nothing', () => {
  const register = 'Orr\tTeodric\nLi\tBrannoch\nTotal\t2';
  expect(importClass(register, '--dry-run')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('--columns'),
  });
  expect(importClass(register, '--dry-run', '--columns', 'surname,first-name')).toMatchObject({
    status: 0,
    stdout: 'Teodric\nBrannoch\n',
    stderr: expect.stringContaining('Total'),
  });
  expect(existsSync(dataDir)).toBe(false);
});

test('importing again adds only the newcomers, and asks which Ben is known', () => {
  const register = 'Name,Group\nAda Orr,Red\nBen Cole,Blue\n';
  const later = `${register}Ben Dunn,Red\n`;
  expect(importClass(register).status).toBe(0);
  expect(importClass(register).status).toBe(0);
  expect(importClass(later)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Ben=Ben C'),
  });
  expect(importClass(later, '--rename', 'Ben=Ben C').status).toBe(0);

  const database = testDatabase(dataDir);
  const pupils = listClasses(database).flatMap(({ id }) => readRoster(database, id)!.pupils);
  expect(pupils.map(({ name, spellingGroup }) => [name, spellingGroup])).toEqual([
    ['Ada', 'Red'],
    ['Ben C', 'Blue'],
    ['Ben D', 'Red'],
  ]);
});
