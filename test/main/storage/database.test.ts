import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { type Refusal, refuse, succeed } from '@shared/outcome';
import { testDatabase } from '../../support/database';
import { cannotSave, whyOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';

const NO = refuse('refused.hostOnly');

/** `committed` is what another process would see, and `undone` is in the order of undoing. */
function notebook() {
  const dataDir = tempFolder();
  const [database, other] = [testDatabase(dataDir), testDatabase(dataDir)];
  database.sqlite.exec('CREATE TABLE notes (name TEXT, padding BLOB)');
  const undone: string[] = [];
  const add = (name: string, bytes = 0) =>
    database.write(() => {
      database.onRollback(() => undone.push(name));
      return succeed(database.run('INSERT INTO notes VALUES (?, zeroblob(?))', name, bytes));
    });
  const committed = () =>
    other.all<{ name: string }>('SELECT * FROM notes').map(({ name }) => name);
  return { database, add, committed, undone };
}

it('does not cut a string at a NUL, whether it is stored or searched for', () => {
  const { database, add, committed } = notebook();
  add('one\0two');
  add('three');
  expect(committed()).toEqual(['one\uFFFDtwo', 'three']);
  const search = 'SELECT rowid FROM notes WHERE instr(name, ?)';
  expect(database.all(search, '\0')).toEqual([{ rowid: 1 }]);
  expect(database.get(search, 'three\0')).toBeUndefined();
});

describe('a write', () => {
  it('that refuses takes back the writes inside it, latest first, and no others', () => {
    const { database, add, committed, undone } = notebook();
    database.batch(() => {
      add('before');
      expect(database.write(() => (add('one'), add('two'), NO))).toBe(NO);
      return add('after');
    });
    expect(committed()).toEqual(['before', 'after']);
    expect(undone).toEqual(['two', 'one']);
  });

  it('that throws is taken back, and the error goes on', () => {
    const { database, add, committed, undone } = notebook();
    const faulty = () => (add('one'), succeed(database.run('INSERT INTO nowhere VALUES (1)')));
    expect(() => database.write(faulty)).toThrow(/no such table/);
    expect([committed(), undone, database.hasUncommitted]).toEqual([[], ['one'], false]);
  });

  it('cannot be committed half done', () => {
    const { database, add, committed } = notebook();
    database.write(() => (add('one'), database.commit(), NO));
    expect(committed()).toEqual([]);
  });
});

describe('a shared commit', () => {
  function waiting() {
    const book = notebook();
    const calls: (Refusal | undefined)[] = [];
    book.database.shareCommit(() => book.add('one'));
    book.database.whenCommitted((failure) => calls.push(failure));
    return { ...book, calls };
  }

  it('happens once the event loop has handled what else has arrived', async () => {
    const { database, add, committed, calls } = waiting();
    database.shareCommit(() => add('two'));
    expect([committed(), calls]).toEqual([[], []]);
    await setImmediate();
    expect([committed(), calls]).toEqual([['one', 'two'], [undefined]]);
  });

  it('is undone in memory too when SQLite finds the disk full, and the next one works', () => {
    const { database, add, committed, undone, calls } = waiting();
    database.sqlite.exec('PRAGMA max_page_count = 1');
    expect(whyOf(add('large', 1e6))).toMatchObject(cannotSave('storage.diskFull'));
    expect([committed(), undone]).toEqual([[], ['large', 'one']]);
    expect(calls.map((failure) => whyOf(failure!))).toMatchObject([cannotSave('storage.diskFull')]);

    database.sqlite.exec('PRAGMA max_page_count = 100000');
    expect([add('large', 1e6).ok, committed()]).toEqual([true, ['large']]);
  });

  it('fails if SQLite has rolled it back between writes, as it does when a read fails', () => {
    const { database, add, committed, undone, calls } = waiting();
    database.sqlite.exec('ROLLBACK');
    expect(add('two').ok).toBe(true);
    expect([committed(), undone, calls]).toMatchObject([['two'], ['one'], [{ ok: false }]]);
  });

  it('commits what one listener writes before it calls the next', () => {
    const { database, add, committed } = waiting();
    let seen: string[] = [];
    database.whenCommitted(() => add('two'));
    database.whenCommitted(() => (seen = committed()));
    database.commit();
    expect(seen).toEqual(['one', 'two']);
  });

  it('happens as the database closes', () => {
    const { database, committed, calls } = waiting();
    database.close();
    expect([committed(), calls]).toEqual([['one'], [undefined]]);
  });
});
