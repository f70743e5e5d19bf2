// The released command wrote the folders in fixtures/released. Never edit them.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { Format } from '@shared/formats';
import { asSent, type GameRecord, RECORD_FORMAT } from '@shared/games/game-record';
import { message, say } from '@shared/i18n';
import { headingOf } from '@shared/games/sheet-csv';
import { discardGame, SAVED_ENTRY, savedTables } from '@main/host/saved-games';
import { decodeLine, encodeLine, scanLines } from '@main/storage/checked-lines';
import { RECORD } from '@main/storage/frozen';
import { GameList } from '@main/library/game-list';
import { putWord } from '@main/library/list-words';
import { openJournal, peekJournals } from '@main/storage/journal';
import { gamePath, readGame, savedGameIds, saveGame } from '@main/storage/score-book';
import { readSettings, settingsProblems, updateSettings } from '@main/storage/settings';
import { inspectWordLists, readWordList } from '@main/storage/word-lists';
import { TestClient } from '../../support/client';
import { FakeClock } from '../../support/fake-clock';
import { startTestHost } from '../../support/host';
import { reasonOf, valueOf } from '../../support/outcomes';
import { recordOf } from '../../support/records';
import { playUntil } from '../../support/simple-player';
import { tempFolder } from '../../support/temp-folder';
import { inEnglish, journalPath, MOVE, readMoves, saveMoves, setAsideFiles } from './helpers';

afterEach(() => vi.restoreAllMocks());

function released(folder: 'playing' | 'lobby') {
  const dataDir = tempFolder();
  fs.cpSync(`test/fixtures/released/1/${folder}`, dataDir, { recursive: true });
  const tableId = fs.readdirSync(join(dataDir, 'games'))[0]!.replace('.journal', '');
  const path = journalPath(dataDir, tableId);
  return { dataDir, tableId, path, before: fs.readFileSync(path) };
}

const jsonAt = (path: string) => JSON.parse(fs.readFileSync(path, 'utf8'));

function linesOf(journal: Buffer) {
  return scanLines(journal).lines.map((line) => decodeLine(line) as { state: { match: object } });
}

function entriesOf(dataDir: string, tableId: string) {
  const { journal, entries } = valueOf(openJournal(dataDir, tableId, SAVED_ENTRY));
  journal.close();
  return entries;
}

describe('a format', () => {
  const format = Format.first(z.object({ inches: z.number() }))
    .next(z.object({ feet: z.number() }), ({ inches }) => ({ feet: inches / 12 }))
    .next(z.object({ yards: z.int() }), ({ feet }) => ({ yards: feet / 3 }));

  test.each([
    [
      { format: 1, inches: 72 },
      { is: 'whole', value: { yards: 2 } },
    ],
    [
      { format: 2, feet: 6 },
      { is: 'whole', value: { yards: 2 } },
    ],
    [
      { format: 3, yards: 2 },
      { is: 'whole', value: { yards: 2 } },
    ],
    [{ format: 4 }, { is: 'newer' }],
    [{ format: 1, yards: 2 }, { is: 'damaged' }],
    [{ format: 0, inches: 72 }, { is: 'damaged' }],
    [{ yards: 2 }, { is: 'damaged' }],
  ])('reads %j by the schema of its own version', (data, expected) => {
    expect(format.read(data)).toEqual(expected);
  });

  test('blames a failed step on itself, and not on the data', () => {
    expect(() => format.read({ format: 1, inches: 1 })).toThrow(/upgrade to format 3/);
  });

  test('of a file takes nothing from the live app', () => {
    const source = fs.readFileSync('src/main/storage/frozen.ts', 'utf8');
    expect(source.match(/(?<=from ')[^']+/g)).toEqual(['zod', '@shared/formats']);
  });
});

/** House rules that the release lacked are read as the book's. */
function addNewRules(rules: GameRecord['rules']) {
  if (rules.game === 'wordspiel') rules.options.trade = false;
}

describe('what the first release wrote', () => {
  test('is listed with no problem, and with no file of its own changed', async () => {
    const { dataDir, tableId, path, before } = released('playing');
    const { format, ...settings } = jsonAt(join(dataDir, 'settings.json'));
    const { lists, problems } = inspectWordLists(dataDir);

    expect(savedTables(dataDir)).toMatchObject({ saved: [{ tableId }], problems: [] });
    expect(fs.readFileSync(path)).toEqual(before);
    addNewRules(settings.rules.wordspiel);
    expect([format, readSettings(dataDir)]).toEqual([1, settings]);
    expect(problems).toEqual([]);
    expect(valueOf(readWordList(dataDir, lists[0]!.id))).toMatchObject({
      name: 'Week 12',
      favoured: true,
      words: { text: 'because\nfriend\nzonk\n' },
    });
    const page = await new GameList(dataDir).find({ search: 'zoe', limit: 9 });
    expect(page).toMatchObject({ matching: 2, problems: [] });
    const names = fs.readdirSync(join(dataDir, 'score-book'));
    expect(names.filter((name) => name.startsWith('index'))).toEqual(['index-2']);
  });

  test('keeps a word list as it was until it is edited, and then takes it to format 2', () => {
    const { dataDir } = released('playing');
    const { id, name, use, favoured } = inspectWordLists(dataDir).lists[0]!;
    const text = () => fs.readFileSync(join(dataDir, 'word-lists', `${id}.words`), 'utf8');
    const before = text();
    expect(valueOf(readWordList(dataDir, id)).given.bytes).toHaveLength(0);
    expect(text()).toBe(before);

    valueOf(putWord(dataDir, id, { spelling: 'café', note: 'Tea?' }));
    const header = { format: 2, name, use, favoured, wordCount: 4, givenBytes: 16 };
    expect(text()).toBe(
      `${JSON.stringify(header)}\nbecause\ncafe\nfriend\nzonk\ncafe\tcafé\tTea?\n`,
    );
  });

  test('gives back each finished game whole, with headings for its labels', () => {
    const { dataDir } = released('playing');
    expect.assertions(6);
    for (const id of savedGameIds(dataDir)) {
      const record = valueOf(readGame(dataDir, id));
      const old: GameRecord = jsonAt(gamePath(dataDir, id));
      const rows = old.sheet.rows.map((row, index) => ({
        ...row,
        label: undefined,
        heading: message(`${old.rules.game}.row`, { number: index + 1 }),
      }));
      addNewRules(old.rules);
      expect(old.format).toBe(1);
      expect(record).toEqual({ ...old, format: RECORD_FORMAT, sheet: { ...old.sheet, rows } });
      expect(asSent(record)).toMatchObject(old);
    }
  });

  test('keeps every line of a journal, less the sentence of its pause', () => {
    const { dataDir, tableId, path, before } = released('playing');
    const expected = linesOf(before);
    for (const { state } of expected.slice(-2))
      Object.assign(state.match, { pause: { cause: 'host' } });

    expect(entriesOf(dataDir, tableId)).toEqual(expected);
    expect(fs.readFileSync(path, 'utf8')).toMatch(/^{"wordtable":"journal","format":2}\n/);
    expect(linesOf(fs.readFileSync(path))).toEqual(expected);
    expect(setAsideFiles(dataDir)).toEqual([]);
  });

  test.each([
    ['whole', 'wordtable'],
    ['spoilt', 'rubbish'],
  ])('keeps a notice as text, in a journal whose header is %s', (_, name) => {
    const { dataDir, tableId, path, before } = released('lobby');
    fs.writeFileSync(path, before.toString().replace('wordtable', name));
    expect(entriesOf(dataDir, tableId)[0]!.state.notice).toEqual({
      code: 'text',
      values: { text: expect.stringMatching(/^Could not keep the game in .* its folder\.$/) },
    });
  });

  test('holds an unfinished game that plays to its end, and is filed', async () => {
    const { dataDir, tableId } = released('playing');
    const { members, match } = savedTables(dataDir).saved[0]!.last.state;
    const table = { resume: tableId };
    const host = await startTestHost({ dataDir, table, clock: new FakeClock() });
    onTestFinished(host.stop);
    const players = await Promise.all(
      members.map(({ token }) => TestClient.join(host.port, { token })),
    );
    expect(players[0]!.view.table.match?.pause?.message).toBe('The host has paused the game.');

    await players[0]!.must({ type: 'resume' });
    await Promise.all(players.map((player) => playUntil(player)));
    expect(jsonAt(gamePath(dataDir, match!.id))).toMatchObject({ format: 2, endedEarly: false });
    expect(fs.readFileSync(gamePath(dataDir, match!.id), 'utf8')).not.toContain('label');
  });
});

test('a finished game that waits in an old journal is upgraded with it', () => {
  const { dataDir, tableId, path, before } = released('lobby');
  const line = { ...linesOf(before)[0], unfiled: [asSent(recordOf())] };
  fs.appendFileSync(path, encodeLine(line));
  expect(entriesOf(dataDir, tableId).at(-1)!.unfiled).toEqual([recordOf()]);
  valueOf(discardGame(dataDir, tableId));
  expect(jsonAt(gamePath(dataDir, 'first'))).toEqual(recordOf());
});

describe('an upgrade leaves the old journal as it was', () => {
  test('when a step fails', () => {
    const dataDir = tempFolder();
    const before = saveMoves(dataDir, [{ n: 1 }, { n: 2 }]);
    const faulty = MOVE.next(z.object({ n: z.number().max(1) }), (move) => move);

    expect(reasonOf(openJournal(dataDir, 'table', faulty))).toMatch(/upgrade to format 2 failed/);
    expect(inEnglish(peekJournals(dataDir, faulty)).problems).toEqual([
      expect.stringMatching(/upgrade/),
    ]);
    expect([fs.readFileSync(journalPath(dataDir)), setAsideFiles(dataDir)]).toEqual([before, []]);
    expect(readMoves(dataDir)).toHaveLength(2);
  });

  test('when the disk is full', () => {
    const { dataDir, tableId, path, before } = released('playing');
    vi.spyOn(fs, 'renameSync').mockImplementationOnce(() => {
      throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
    });
    expect(reasonOf(openJournal(dataDir, tableId, SAVED_ENTRY))).toMatch(/the disk is full/);
    expect(fs.readFileSync(path)).toEqual(before);
    expect(entriesOf(dataDir, tableId)).toHaveLength(linesOf(before).length);
  });

  test('when it is killed', () => {
    const { dataDir, tableId, path, before } = released('playing');
    const script = join(import.meta.dirname, 'killed-upgrade.ts');
    spawnSync(process.execPath, ['--import', 'tsx', script, dataDir, tableId]);

    expect(fs.readdirSync(join(dataDir, 'games'))).toContainEqual(expect.stringMatching(/\.tmp$/));
    expect(fs.readFileSync(path)).toEqual(before);
    expect(savedTables(dataDir)).toMatchObject({ saved: [{ tableId }], problems: [] });
    expect(entriesOf(dataDir, tableId)).toHaveLength(linesOf(before).length);
  });
});

describe('a record from another host', () => {
  const record = recordOf({ game: 'spellitony' });
  const sent = asSent(record);
  const withRows = (change: object, from = sent) => ({
    ...from,
    sheet: { ...from.sheet, rows: from.sheet.rows.map((row) => ({ ...row, ...change })) },
  });

  test('is sent in format 1, with English beside its headings', () => {
    expect(RECORD.newest).toBe(RECORD_FORMAT);
    expect(sent.format).toBe(1);
    expect(sent.sheet.rows[1]).toMatchObject({
      label: 'Turn 2',
      heading: { code: 'spellitony.row' },
    });
  });

  test.each(
    Object.entries({
      'as old as the first release': withRows({ heading: undefined }),
      'of this version': sent,
      'that has more to say': {
        ...withRows({ heading: { code: 'later.row', values: { set: [1] } }, stars: 3 }),
        rules: { ...sent.rules, jokers: 2 },
      },
    }),
  )('%s is shown, and kept in the newest format', (_, given) => {
    const dataDir = tempFolder();
    expect(say(headingOf(given.sheet.rows[0]!))).toBe('Turn 1');
    valueOf(saveGame(dataDir, given));
    expect(jsonAt(gamePath(dataDir, record.id))).toEqual(record);
  });

  test.each([
    [{ ...sent, format: RECORD_FORMAT + 1 }, /newer Wordtable/],
    [{ ...sent, rules: { ...sent.rules, game: 'later' } }, /newer Wordtable/],
    [withRows({ heading: message('text', { text: 'x'.repeat(65) }) }, record), /makes no sense/],
  ])('is refused with a reason if it cannot be kept (%#)', (given, reason) => {
    const dataDir = tempFolder();
    expect(reasonOf(saveGame(dataDir, given as GameRecord))).toMatch(reason);
    expect(savedGameIds(dataDir)).toEqual([]);
  });
});

test('a game that only a newer Wordtable has is left alone, in a journal and in the settings', () => {
  const { dataDir, path, before } = released('playing');
  const { state, ...entry } = linesOf(before)[0]!;
  const later = { ...recordOf().rules, game: 'later' };
  fs.appendFileSync(path, encodeLine({ ...entry, state: { ...state, rules: later } }));
  const settingsPath = join(dataDir, 'settings.json');
  fs.writeFileSync(
    settingsPath,
    JSON.stringify({ format: 1, lastGame: 'later', rules: { later } }),
  );

  expect(inEnglish(savedTables(dataDir)).problems).toEqual([expect.stringMatching(/newer/)]);
  expect([readSettings(dataDir).lastGame, settingsProblems(dataDir)]).toEqual([undefined, []]);
  valueOf(updateSettings(dataDir, { lastGame: 'wordspiel' }));
  expect([jsonAt(settingsPath).rules, setAsideFiles(dataDir)]).toEqual([{ later }, []]);
});
