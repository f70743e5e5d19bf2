import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { refuse, succeed } from '@shared/outcome';
import type { Database } from '@main/storage/database';
import { erase } from '@main/storage/deletions';
import { listHosted, readHistory, readHosted, removeHosted, saveState } from '@main/storage/hosted';
import { takeNotices } from '@main/storage/notices';
import { memoryDatabase } from '@main/storage/open';
import { readPeople, renamePerson } from '@main/storage/people';
import { importReleased } from '@main/storage/released';
import { readRoster } from '@main/storage/rosters';
import { readGame, savedGameIds } from '@main/storage/score-book';
import { readSettings, updateSettings } from '@main/storage/settings';
import { readWordList, removeWordList } from '@main/storage/word-lists';
import { LINUX, skipWithout } from '../../../support/needs';
import { valueOf, whyOf } from '../../../support/outcomes';
import { recordOf } from '../../../support/records';
import {
  contentOf,
  copyOf,
  DICTATION,
  edit,
  FAMILY,
  filesIn,
  imported,
  SCHOOL,
  triesOf,
  withLine,
} from './helpers';

const SUNDAY_ID = 'c8e605c9550de085';
const SUNDAY = `games/${SUNDAY_ID}.journal`;
const PORCH = 'score-book/game-f8cd10e9a4932012.json';
const WEEK = 'word-lists/968ea804a33c.words';
const OAK_ID = '79b150afc0409414';
const OAK = `classes/${OAK_ID}.class.json`;
const ROOM = 'rooms/9842b5d3bf0b24d7/games/9842b5d3bf0b24d7.journal';
const TABLE_1 = 'rooms/9842b5d3bf0b24d7/tables/games/4387aeb6e85782c6.journal';

const countOf = (database: Database, table: string) => contentOf(database)[table]!.length;

/** The database has it all, and the files are still there. */
function interrupted(dataDir: string) {
  const database = memoryDatabase();
  const before = filesIn(dataDir);
  expect(importReleased(database, dataDir, () => refuse('storage.listGone')).ok).toBe(false);
  expect(filesIn(dataDir)).toEqual(before);
  return database;
}

describe('run again', () => {
  test('it undoes nothing that was done in the database meanwhile', () => {
    const dataDir = copyOf(FAMILY, SCHOOL);
    const database = interrupted(dataDir);
    valueOf(renamePerson(database, '1f900527d8cbaeab', 'Adele'));
    valueOf(removeWordList(database, 'voted'));
    removeHosted(database, SUNDAY_ID);
    erase(database, { kind: 'class', id: OAK_ID });
    const before = contentOf(database);
    expect(contentOf(imported(dataDir, database))).toEqual(before);
    expect(filesIn(dataDir)).toEqual([]);
  });

  test('on files with new dates, it doubles nothing and brings back nobody', () => {
    const dataDir = copyOf(FAMILY, SCHOOL, DICTATION);
    const database = interrupted(dataDir);
    erase(database, { kind: 'person', id: readRoster(database, OAK_ID)!.pupils[7]!.id });
    erase(database, { kind: 'person', id: '1f900527d8cbaeab' });
    erase(database, { kind: 'match', id: 'f8cd10e9a4932012' });
    valueOf(updateSettings(database, { lastGame: 'spellitony' }));
    const sizes = () => Object.values(contentOf(database)).map((rows) => rows.length);
    const room = listHosted<object>(database, ['room'])[0]!;
    saveState(database, room.id, room.state);
    const before = sizes();
    for (const name of filesIn(dataDir)) fs.utimesSync(join(dataDir, name), 1000, 1000);
    imported(dataDir, database);
    expect([sizes(), readSettings(database).lastGame]).toEqual([before, 'spellitony']);
  });

  test.each([
    ['the release’s later moves', false, 'Theirs'],
    ['its own, if it has played on too', true, 'Ours'],
  ])('it keeps %s', (_, hasPlayed, name) => {
    const dataDir = copyOf(FAMILY);
    const database = interrupted(dataDir);
    if (hasPlayed) saveState(database, SUNDAY_ID, { name: 'Ours' });
    edit(
      dataDir,
      SUNDAY,
      withLine(({ state }) => (state.name = 'Theirs')),
    );
    expect(readHosted(imported(dataDir, database), SUNDAY_ID)?.state).toMatchObject({ name });
  });

  test('it adds what a release has written since', () => {
    const database = imported(copyOf(FAMILY));
    const dataDir = copyOf('formats/1');
    const person = { spellings: [], mergedIds: [], look: { colour: 'sky', picture: 'cat' } };
    const people = ['Ada', 'Sam'].map((name) => ({ ...person, id: `new-${name}`, name }));
    fs.writeFileSync(join(dataDir, 'people.json'), JSON.stringify({ format: 1, people }));
    imported(dataDir, database);

    expect(
      readPeople(database)
        .map(({ name }) => name)
        .join(),
    ).toBe('Ada,Ben,Grandma,Zoë,Sam');
    expect(readPeople(database)[0]).toMatchObject({ ability: 1.85, mergedIds: ['new-Ada'] });
    expect(valueOf(readWordList(database, 'voted')).words.text).toBe('blorp\nyeed\nzonk\n');
    expect(savedGameIds(database)).toHaveLength(5);
    expect(readSettings(database)).toMatchObject({
      lastGame: 'wordspiel',
      window: { width: 1280 },
    });
  });
});

describe('a damaged file', () => {
  test.each(['settings.json', 'people.json', PORCH, WEEK, OAK])(
    '%s is set aside, and named once',
    (name) => {
      const dataDir = copyOf(FAMILY, SCHOOL);
      edit(dataDir, name, (text) => text.slice(0, text.length / 4));
      const bytes = fs.readFileSync(join(dataDir, name));
      const database = imported(dataDir, interrupted(dataDir));
      const kept = filesIn(dataDir).map((each) => join(dataDir, each));
      expect(kept.map((path) => fs.readFileSync(path))).toEqual([bytes]);
      expect(takeNotices(database)).toMatchObject([
        { code: 'storage.damaged', values: { path: kept[0] } },
      ]);
      expect(takeNotices(imported(dataDir, database))).toEqual([]);
    },
  );

  test.each([
    ['cut short', (text: string) => text.slice(0, -200)],
    ['spoilt in its first lesson', (text: string) => text.replace('"attempts":[', '\0\0\0')],
    ['wrong in its first lesson', (text: string) => text.replace('"helped":false', '"helped":0')],
  ])('of a class, %s, gives its other lessons', (_, damage) => {
    const dataDir = copyOf(SCHOOL);
    edit(dataDir, OAK, damage);
    const database = imported(dataDir);
    expect([countOf(database, 'lessons'), takeNotices(database).length]).toEqual([4, 1]);
  });

  test.each([
    ['a spoilt header', (text: string) => text.replace('wordtable', 'rubbish'), 1],
    ['a spoilt line', (text: string) => text.replace('Sunday', 'Monday'), 1],
    ['a torn last line, which is no damage', (text: string) => `${text}0badc0de {"sta`, 0],
  ])('of a game, with %s, still resumes', (_, damage, count) => {
    const dataDir = copyOf(FAMILY);
    edit(dataDir, SUNDAY, damage);
    const database = imported(dataDir);
    expect(readHosted(database, SUNDAY_ID)).toMatchObject({ state: { name: 'Sunday' } });
    expect(readHistory(database, SUNDAY_ID, 'turn')).toHaveLength(1);
    expect([takeNotices(database).length, filesIn(dataDir).length]).toEqual([count, count]);
  });

  test('of a room is set aside with its tables', () => {
    const dataDir = copyOf(SCHOOL);
    edit(dataDir, ROOM, () => 'rubbish');
    expect(takeNotices(imported(dataDir))).toHaveLength(3);
    expect(filesIn(dataDir)).toEqual(Array(3).fill(expect.stringMatching(/^set-aside/)));
  });
});

test.each([
  ['settings.json', '"format": 1', '"format": 9', 1],
  [PORCH, '"game":"spellitony"', '"game":"later"', 1],
  [WEEK, '"name"', '"language":"xx","name"', 1],
  [SUNDAY, '"format":2', '"format":3', 1],
  [OAK, '"listName"', '"language":"xx","listName"', 1],
  [TABLE_1, '"format":2', '"format":3', 3],
])('a newer %s stays, is named once, and is not read again', (name, from, to, count) => {
  const dataDir = copyOf(FAMILY, SCHOOL);
  edit(dataDir, name, (text) => text.replace(from, to));
  const database = imported(dataDir);
  expect(filesIn(dataDir)).toContain(name);
  expect(filesIn(dataDir)).toHaveLength(count);
  expect(takeNotices(database)).toMatchObject(Array(count).fill({ code: 'storage.newer' }));

  const [backUp, read] = [vi.fn(() => succeed(undefined)), vi.spyOn(fs, 'readFileSync')];
  valueOf(importReleased(database, dataDir, backUp));
  expect([backUp.mock.calls, read.mock.calls, takeNotices(database)]).toEqual([[], [], []]);
  read.mockRestore();
});

test('a finished game that waits in a journal is filed, in its latest version', () => {
  const dataDir = copyOf(FAMILY);
  const porch = JSON.parse(fs.readFileSync(join(dataDir, PORCH), 'utf8'));
  const unfiled = [
    recordOf(),
    { ...porch, tableName: 'Later' },
    { ...porch, id: '8c0b9cf7bf3b07b6' },
  ];
  edit(
    dataDir,
    SUNDAY,
    withLine((entry) => (entry.unfiled = unfiled)),
  );
  const database = imported(dataDir);
  expect(savedGameIds(database)).toHaveLength(4);
  expect(valueOf(readGame(database, porch.id)).tableName).toBe('Later');
});

describe('a class', () => {
  test('gets the words that pupils had just laid, and the projector’s', () => {
    const dataDir = copyOf(SCHOOL);
    const laid = (n: number, word: string, listed = true) => ({
      type: 'word-laid',
      seat: 0,
      n,
      word,
      listed,
    });
    edit(
      dataDir,
      TABLE_1,
      withLine((entry) => {
        entry.log = [laid(90, 'table'), laid(91, 'cat'), laid(92, 'zzq', false), laid(93, 'table')];
      }),
    );
    edit(
      dataDir,
      ROOM,
      withLine(({ state }) => {
        state.groups[0].game.counted = 90;
        state.lesson.played = [{ word: 'table', times: 1 }];
        state.goodWords = [{ word: 'table', pupilId: state.pupils[0].id }];
      }),
    );
    const rows = imported(dataDir).all<object>(
      `SELECT word, times, name FROM played_words LEFT JOIN people ON id = person_id
       WHERE lesson_id = (SELECT state ->> '$.lesson.id' FROM hosted WHERE kind = 'room') ORDER BY n`,
    );
    expect(rows.map(Object.values)).toEqual([
      ['table', 1, null],
      ['cat', 1, null],
      ['table', 1, 'Ada'],
    ]);
  });

  test('keeps the results of every saved room, and the newest room', () => {
    const dataDir = copyOf(SCHOOL, DICTATION);
    fs.utimesSync(join(dataDir, ROOM), 1000, 1000);
    const database = imported(dataDir);
    expect(listHosted(database, ['room', 'class-table'])).toMatchObject([
      { id: '1f98b4369de4242f' },
    ]);
    expect(countOf(database, 'attempts')).toBe(72 + 6);
  });

  test('whose file was copied shares no pupil and no lesson with the copy', () => {
    const dataDir = copyOf(SCHOOL);
    fs.copyFileSync(join(dataDir, OAK), join(dataDir, 'classes/0copy.class.json'));
    const database = imported(dataDir);
    expect(countOf(database, 'attempts')).toBe(72 + 66);
    erase(database, { kind: 'class', id: '0copy' });
    expect([countOf(database, 'attempts'), countOf(database, 'hosted')]).toEqual([72, 3]);
    expect(triesOf(database, 'Ada', 'reign')).toEqual(['reing']);
  });
});

test('leftovers go, and files that are not ours stay', () => {
  const dataDir = copyOf(FAMILY, SCHOOL);
  const aside = '2026-01-01-0123abcd-old.journal';
  const others = ['faults.log', 'word-lists/my notes.txt'];
  const leftovers = ['people.json.0123abcd.tmp', `${OAK}.0123abcd.tmp`, `${ROOM}.1_1_gone.lock`];
  fs.mkdirSync(join(dataDir, 'rooms/9842b5d3bf0b24d7/set-aside'));
  for (const name of [...others, ...leftovers, `rooms/9842b5d3bf0b24d7/set-aside/${aside}`]) {
    fs.writeFileSync(join(dataDir, name), '');
  }
  imported(dataDir);
  expect(filesIn(dataDir)).toEqual([...others, `set-aside/${aside}`].sort());
});

test.for([SUNDAY, ROOM, TABLE_1])('nothing is touched while %s is locked', (name, context) => {
  skipWithout(context, LINUX);
  const dataDir = copyOf(FAMILY, SCHOOL);
  const started = fs.readFileSync('/proc/self/stat', 'utf8').split(') ')[1]!.split(' ')[19];
  const boot = fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  const lock = (owner: string) => join(dataDir, `${name}.${process.pid}_${owner}.lock`);
  fs.writeFileSync(lock(`${started}_${boot}`), '');
  const [database, before] = [memoryDatabase(), filesIn(dataDir)];

  const refused = importReleased(database, dataDir, () => succeed(undefined));
  expect(whyOf(refused).code).toBe('storage.olderIsOpen');
  expect([filesIn(dataDir), countOf(database, 'people')]).toEqual([before, 0]);

  // This process's id, but from another boot and from another start.
  fs.renameSync(lock(`${started}_${boot}`), lock(`${started}_earlier`));
  fs.writeFileSync(lock(`1_${boot}`), '');
  imported(dataDir, database);
  expect(filesIn(dataDir)).toEqual([]);
});
