import fs from 'node:fs';
import { dirname } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import {
  type BackgroundJournal,
  createBackgroundJournal,
  openBackgroundJournal,
} from '@main/storage/background-journal';
import { range } from '@shared/lists';
import type { Outcome } from '@shared/outcome';
import { reasonOf, valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';
import { journalPath, MOVE, type Move, readMoves, saveMoves } from './helpers';

let dataDir: string;
beforeEach(() => void (dataDir = tempFolder()));

const create = (id = 'table') => valueOf(createBackgroundJournal(dataDir, id, MOVE));
const flush = (journal: BackgroundJournal<Move>) =>
  new Promise<Outcome>((done) => void journal.flush(done));
const numbersOnDisk = (id?: string) =>
  [...fs.readFileSync(journalPath(dataDir, id), 'utf8').matchAll(/"n":(\d+)/g)].map(([, n]) => +n!);

test('a flush saves all that was taken before it, and a restart drops what it replaces', async () => {
  const journal = create();
  for (const n of [1, 2]) journal.append({ n });
  const first = flush(journal);
  journal.append({ n: 3 });
  valueOf(await first);
  expect(numbersOnDisk()).toEqual([1, 2]);
  valueOf(await flush(journal));
  expect(numbersOnDisk()).toEqual([1, 2, 3]);

  journal.append({ n: 4 });
  journal.restart({ n: 5 });
  journal.append({ n: 6 });
  valueOf(await flush(journal));
  expect(numbersOnDisk()).toEqual([5, 6]);
  journal.close();
  expect(readMoves(dataDir)).toEqual([{ n: 5 }, { n: 6 }]);
});

test('more journals than there are threads all get flushed', async () => {
  const journals = range(40).map((n) => create(`table-${n}`));
  journals.forEach((journal, n) => journal.append({ n }));
  (await Promise.all(journals.map(flush))).forEach(valueOf);
  expect(range(40).flatMap((n) => numbersOnDisk(`table-${n}`))).toEqual(range(40));
  for (const journal of journals) journal.close();
});

test('a failed flush drops all that was unsaved, and the next goes on from the rest', async () => {
  saveMoves(dataDir, [{ n: 1 }]);
  const { journal } = valueOf(openBackgroundJournal(dataDir, 'table', MOVE));
  const path = journalPath(dataDir);
  fs.renameSync(path, `${path}.unplugged`);
  for (const n of [2, 3]) journal.append({ n });
  expect(reasonOf(await flush(journal))).toContain('Could not save');

  fs.renameSync(`${path}.unplugged`, path);
  journal.append({ n: 4 });
  valueOf(await flush(journal));
  journal.close();
  expect(readMoves(dataDir)).toEqual([{ n: 1 }, { n: 4 }]);
});

test.each(['append', 'restart'] as const)(
  'closing in the middle of an %s saves each entry once',
  async (write) => {
    saveMoves(dataDir, [{ n: 1 }]);
    const { journal } = valueOf(openBackgroundJournal(dataDir, 'table', MOVE));
    journal[write]({ n: 2 });
    const underWay = flush(journal);
    journal.append({ n: 3 });
    journal.close();
    await underWay;
    expect(readMoves(dataDir).map(({ n }) => n)).toEqual(write === 'append' ? [1, 2, 3] : [2, 3]);
  },
);

test('a journal that is removed in the middle of a flush does not come back', async () => {
  const journal = create();
  journal.restart({ n: 1 });
  const underWay = flush(journal);
  valueOf(journal.remove());
  await underWay;
  expect(fs.readdirSync(dirname(journalPath(dataDir)))).toEqual([]);
});
