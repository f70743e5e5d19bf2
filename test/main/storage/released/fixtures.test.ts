// The facts are those of test/fixtures/released/README.md.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isDeleted } from '@main/storage/deletions';
import { hasRequest, listHosted, readHistory, readHosted } from '@main/storage/hosted';
import { takeNotices } from '@main/storage/notices';
import { readPeople } from '@main/storage/people';
import { releasedNames } from '@main/storage/released/folder';
import { readRoster } from '@main/storage/rosters';
import { readGame, savedGameIds } from '@main/storage/score-book';
import { readSettings } from '@main/storage/settings';
import { listWordLists, readWordList } from '@main/storage/word-lists';
import type { TableState } from '@main/table/state';
import { presetOf } from '@shared/games/house-rules';
import { valueOf } from '../../../support/outcomes';
import {
  copyOf,
  DICTATION,
  edit,
  entriesIn,
  FAMILY,
  filesIn,
  imported,
  SCHOOL,
  triesOf,
  withLine,
} from './helpers';

const FOLDERS = [
  FAMILY,
  SCHOOL,
  DICTATION,
  'released/1/lobby',
  'released/1/playing',
  'saved-games/1',
];

const textOf = (fixture: string, name: string) =>
  fs.readFileSync(join('test/fixtures', fixture, name), 'utf8');
const named = (fixture: string, pattern: RegExp) =>
  filesIn(join('test/fixtures', fixture)).filter((name) => pattern.test(name));

test.each(FOLDERS)('%s goes in with no notice, and leaves nothing behind', (fixture) => {
  const dataDir = copyOf(fixture);
  expect(releasedNames(dataDir)).not.toEqual([]);
  expect(takeNotices(imported(dataDir))).toEqual([]);
  expect(fs.readdirSync(dataDir)).toEqual([]);
});

test.each([FAMILY, 'released/1/playing', 'formats/1'])(
  '%s keeps its games and settings',
  (fixture) => {
    const database = imported(copyOf(fixture));
    const records = named(fixture, /game-.*json/).map((name) => JSON.parse(textOf(fixture, name)));
    expect(savedGameIds(database).sort()).toEqual(records.map(({ id }) => id).sort());
    for (const record of records) {
      record.format = 2;
      for (const [index, row] of record.sheet.rows.entries()) {
        delete row.label;
        row.heading ??= { code: `${record.rules.game}.row`, values: { number: index + 1 } };
      }
      expect(valueOf(readGame(database, record.id))).toMatchObject(record);
    }
    const settings = JSON.parse(textOf(fixture, 'settings.json'));
    delete settings.format;
    expect(readSettings(database)).toMatchObject(settings);
  },
);

test.each([FAMILY, SCHOOL, 'released/1/playing', 'saved-games/1'])(
  '%s keeps each table with its log, turns and requests',
  (fixture) => {
    const database = imported(copyOf(fixture));
    const journals = named(fixture, /(^|tables\/)games\/.*journal/);
    expect(listHosted(database, ['lan', 'solo', 'class-table'])).toHaveLength(journals.length);
    for (const entries of journals.map((name) => entriesIn(textOf(fixture, name)))) {
      const { state } = entries.at(-1);
      delete state.match.pause?.message;
      expect(readHosted(database, state.id)?.state).toMatchObject(state);
      expect(readHistory(database, state.id, 'log')).toEqual(entries.flatMap(({ log }) => log));
      expect(readHistory(database, state.id, 'turn')).toEqual(
        entries.flatMap(({ turns }) => turns),
      );
      const requests = entries.flatMap((each) => [each.request ?? [], each.earlierRequests].flat());
      expect(requests.filter((each) => each && !hasRequest(database, state.id, each))).toEqual([]);
    }
  },
);

describe('format 1', () => {
  test('keeps a lobby’s notice as text', () => {
    const [table] = listHosted(imported(copyOf('released/1/lobby')), ['lan']);
    expect(table?.state).toMatchObject({
      notice: { code: 'text', values: { text: expect.stringMatching(/^Could not keep the game/) } },
    });
  });

  test.each([
    ['released/1/playing', '9b139fbdecf6', 'Week 12', 'because\nfriend\nzonk\n'],
    ['formats/1', 'voted', 'Words we voted in', 'blorp\nzonk\n'],
  ])('keeps the word list of %s', (fixture, id, name, text) => {
    const list = valueOf(readWordList(imported(copyOf(fixture)), id));
    expect(list).toMatchObject({ name, language: 'en', words: { text } });
  });
});

test('the family keeps its people, its lists and its deletion', () => {
  const database = imported(copyOf(FAMILY));
  expect(readPeople(database)).toMatchObject([
    { id: '1f900527d8cbaeab', name: 'Ada', ability: 1.85, look: { picture: 'cat' } },
    { name: 'Ben', ability: 1.15, formerNames: ['Benny'], mergedIds: ['49faa1d1db8102ca'] },
    { name: 'Grandma', formerNames: ['Gran'], handicaps: { spellitony: { hints: 'free' } } },
    { name: 'Zoë', ability: 0 },
  ]);
  expect(listWordLists(database)).toMatchObject([
    { id: '76648c41fda0', name: 'Semana 3', language: 'es', wordCount: 4 },
    { id: '968ea804a33c', name: 'Week 12', language: 'en', wordCount: 7 },
    { id: 'voted', name: 'Words we voted in', wordCount: 1 },
  ]);
  const { given, apostropheWords, unspellable } = valueOf(readWordList(database, '968ea804a33c'));
  expect(given.get('cafe')).toEqual({ spelling: 'café', note: expect.stringContaining('café') });
  expect(apostropheWords).toEqual(["don't"]);
  expect(unspellable).toEqual([{ text: 'ice cream', reason: 'phrase' }]);
  expect(valueOf(readGame(database, 'f8cd10e9a4932012')).sheet).toMatchObject({
    totals: [118, 162, 200],
    handicaps: { totalsWithout: [118, 81, 123] },
  });
  expect(isDeleted(database, { kind: 'match', id: '8c0b9cf7bf3b07b6' })).toBe(true);
});

describe('for the next game', () => {
  const SUNDAY = 'c8e605c9550de085';
  const FAMILY_RULES = { turnSeconds: 'off', unlistedWords: 'refuse', hints: 'free' };

  test('a person’s points become a bonus for each word', () => {
    const grandma = readPeople(imported(copyOf(FAMILY))).find(({ name }) => name === 'Grandma');
    expect(grandma!.handicaps).toEqual({ spellitony: { wordBonus: 8, hints: 'free' } });
  });

  test('a pupil’s points become help in both games', () => {
    const dataDir = copyOf(SCHOOL);
    const handicap = { headStart: 6, extraPercent: 20, extraCards: -1 };
    edit(
      dataDir,
      'rooms/9842b5d3bf0b24d7/games/9842b5d3bf0b24d7.journal',
      withLine(({ state }) => {
        state.pupils[3].handicap = handicap;
        state.plan.rules.options.trade = true;
      }),
    );
    const database = imported(dataDir);
    const { pupils } = readRoster(database, '79b150afc0409414')!;
    expect(pupils[3]!.handicap).toEqual({ wildCards: 1, wordBonus: 3, extraCards: -1 });
    expect(listHosted(database, ['room'])[0]!.state).toMatchObject({
      plan: { rules: { options: { trade: false, wildCards: true } } },
    });
  });

  test('a lobby’s head starts and trade become wild cards', () => {
    const dataDir = copyOf(FAMILY);
    edit(
      dataDir,
      `games/${SUNDAY}.journal`,
      withLine(({ state }) => {
        state.match = null;
        state.rules.options.trade = true;
      }),
    );
    const { rules, seats } = readHosted<TableState>(imported(dataDir), SUNDAY)!.state;
    expect(rules.options).toMatchObject({ trade: false, wildCards: true });
    expect(seats.map(({ handicap }) => handicap)).toEqual([
      { extraCards: 4 },
      { extraCards: 2, extraSwaps: 1, wildCards: 1 },
      { extraSwaps: 4, wildCards: 1, hints: 'limited', safeTries: true },
    ]);
  });

  test('Family is still Family, and other rules gain nothing', () => {
    const dataDir = copyOf(FAMILY);
    edit(dataDir, 'settings.json', (text) => {
      const settings = JSON.parse(text);
      Object.assign(settings.rules.spellitony, FAMILY_RULES).options.sets = 2;
      return JSON.stringify(settings);
    });
    const { spellitony, wordspiel } = readSettings(imported(dataDir)).rules;
    expect(presetOf(spellitony!)).toBe('family');
    expect(wordspiel!.options).toMatchObject({ trade: false, wildCards: false });
  });
});

test('the school keeps its classes, and the tries that only its tables had', () => {
  const database = imported(copyOf(SCHOOL));
  const oak = readRoster(database, '79b150afc0409414')!;
  expect(oak.pupils.map(({ name }) => name).join(' ')).toBe('Ada Ben Chloé Dev Eli Fay Gus Hana');
  expect(oak.pupils[3]).toMatchObject({ ability: 0.5, handicap: { extraSwaps: 2, hints: 'free' } });
  const lessons = database.all<object>(
    `SELECT name, language, sum(activity = 'table'), sum(activity = 'dictation'),
       sum(json_array_length(tries)), sum(helped),
       (SELECT count(DISTINCT word) FROM played_words WHERE lesson_id = id)
     FROM (SELECT lessons.id, name, started_at FROM lessons JOIN classes ON classes.id = class_id)
     JOIN attempts ON lesson_id = id GROUP BY id ORDER BY name, started_at`,
  );
  expect(lessons.map(Object.values)).toEqual([
    ['Elm', 'es', 0, 2, 2, 0, 0],
    ['Oak', 'en', 8, 16, 27, 2, 16],
    ['Oak', 'en', 6, 12, 20, 1, 13],
    ['Oak', 'en', 8, 16, 27, 1, 14],
    ['Oak', 'en', 4, 0, 2, 0, 0],
  ]);
  expect(triesOf(database, 'Ada', 'reign')).toEqual(['reing']);
  expect(triesOf(database, 'Dev', 'cafe')).toEqual(['caef']);
  expect(listHosted(database, ['room'])).toMatchObject([
    { id: '9842b5d3bf0b24d7', state: { classId: oak.id } },
  ]);
});

test('an all-at-once round keeps the answers that were not yet revealed', () => {
  const database = imported(copyOf(DICTATION));
  expect(database.all('SELECT 1 FROM attempts')).toHaveLength(6);
  expect(triesOf(database, 'Chloé', 'island')).toEqual(['isladn']);
  const friend = ['Ada', 'Ben', 'Chloé'].map((name) => triesOf(database, name, 'friend'));
  expect(friend).toEqual([['friend'], ['friedn'], undefined]);
});
