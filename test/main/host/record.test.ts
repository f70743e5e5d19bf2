import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '@main/storage/backups';
import { deleteForGood } from '@main/storage/deletions';
import { MAX_KEPT_PLAYS, readDiary } from '@main/storage/diaries';
import { mergePeople } from '@main/storage/people';
import { backUpTo, restore } from '@main/storage/restore';
import { piecesOf } from '@renderer/connection/page-diary';
import { daysAfter } from '@renderer/features/puzzles/calendar';
import type { Call } from '@shared/api';
import { type Diary, type DiaryChange, type DiaryEntry, EMPTY_DIARY } from '@shared/library/diary';
import type { OwnPerson } from '@shared/library/people';
import { range } from '@shared/lists';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { filesHolding } from '../../support/folders';
import { startTestHost } from '../../support/host';
import { valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';
import { count } from '../../support/year';

const today = '2027-03-01';
const language = 'en';
const SOLVED = { words: ['planet'], hints: 0, solved: true, score: 1, par: 1 };

const playOn = (date: string, part: Partial<DiaryEntry> = {}): DiaryEntry => ({
  puzzle: { game: 'wordspiel', date, board: 'p', hand: 'lanet', par: 1, solution: ['planet'] },
  openedOn: date,
  ...part,
});
const playing = (part: Partial<DiaryEntry>, date = today): DiaryChange => ({
  kind: 'play',
  play: playOn(date, part),
  today: date,
  zone: 0,
});
const adding = (word: string): DiaryChange => ({
  kind: 'add-word',
  word: { word, why: 'lookedUp', meaning: `what ${word} means` },
});

function acting(client: TestClient, personId: string) {
  const { act, must } = client as unknown as TestClient<Call>;
  const owner = { personId, language } as const;
  return {
    client,
    personId,
    act: act.bind(client),
    change: (change: DiaryChange) => must.call(client, { type: 'change-diary', ...owner, change }),
    read: async (days = { from: today, to: today }) =>
      (await must.call(client, { type: 'read-diary', ...owner, today, days })) as Diary,
  };
}

async function family() {
  const host = await startTestHost({ dataDir: tempFolder() });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= host.stop());
  onTestFinished(stop);
  const ada = await TestClient.join(host.port, { token: host.hostToken, name: 'Ada' });
  async function guest(name: string) {
    const client = await TestClient.join(host.port, { name });
    const [person] = (await client.must({ type: 'my-people' } as never)) as OwnPerson[];
    return acting(client, person!.id);
  }
  return { host, stop, ada, sam: await guest('Sam'), kim: await guest('Kim') };
}

test('a record is its person’s and the host’s, and no other guest’s or screen’s', async () => {
  const { host, ada, sam, kim } = await family();
  await sam.change(adding('otter'));
  const { personId } = sam;
  const screens = [ada.view.you.host!.screenToken, sam.client.token, host.hostToken].map((token) =>
    TestClient.join(host.port, { token, role: 'screen' }),
  );
  const namesake = await TestClient.join(host.port, { name: 'Sam', role: 'spectator' });
  const calls: Call[] = [
    { type: 'read-diary', personId, language, today },
    { type: 'person-progress', personId },
    { type: 'change-diary', personId, language, change: adding('iris') },
  ];
  for (const stranger of [kim.client, namesake, ...(await Promise.all(screens))]) {
    for (const call of calls) expect((await acting(stranger, personId).act(call)).ok).toBe(false);
    expect(JSON.stringify(stranger.received)).not.toContain('otter');
  }
  expect((await acting(ada, personId).read()).words).toMatchObject([{ word: 'otter' }]);
  expect(await kim.read()).toEqual(EMPTY_DIARY);
  for (const call of calls) expect((await sam.act(call)).ok).toBe(true);
});

test('two devices lose nothing of each other’s, and the first result stands', async () => {
  const { ada, sam } = await family();
  const other = acting(ada, sam.personId);
  await Promise.all([sam.change(adding('otter')), other.change(adding('iris'))]);
  await other.change(playing({ progress: { words: [], hints: 2 } }));
  await sam.change(playing({ result: SOLVED }));
  await other.change(playing({ result: { ...SOLVED, solved: false } }));

  const { words, plays, streakDays } = await sam.read();
  expect(words.map(({ word }) => word).sort()).toEqual(['iris', 'otter']);
  expect(plays).toMatchObject([{ result: { solved: true, hints: 2 } }]);
  expect(streakDays).toEqual({ [today]: 0 });
});

test('years of puzzles go in by pieces, are bounded, and cost nothing to read past', async () => {
  const { host, sam } = await family();
  await sam.change(playing({ result: SOLVED }));
  const dates = range(MAX_KEPT_PLAYS + 10).map((ago) => daysAfter(today, -ago - 10));
  const plays = dates.map((date) => playOn(date, { result: SOLVED }));
  const streakDays = Object.fromEntries(dates.map((date) => [date, 0]));
  for (const diary of piecesOf({ ...EMPTY_DIARY, plays: plays.slice(0, 1500), streakDays }))
    await sam.change({ kind: 'take-in', diary });
  expect(count(host.database, 'puzzle_plays')).toBe(1501);
  expect(JSON.stringify(await sam.read()).length).toBeLessThan(500);
  expect((await sam.read({ from: '2027-01-01', to: '2027-01-31' })).plays).toHaveLength(31);

  for (const diary of piecesOf({ ...EMPTY_DIARY, plays }))
    await sam.change({ kind: 'take-in', diary });
  expect(count(host.database, 'puzzle_plays')).toBe(MAX_KEPT_PLAYS);
  const huge = playing({ progress: { words: range(500).map(() => 'planet'), hints: 0 } });
  await expect(sam.change(huge)).rejects.toThrow('refused');
  await expect(sam.read({ from: '2020-01-01', to: today })).rejects.toThrow('refused');
});

test('a record follows a merge, a restore and a recovery, and is deleted everywhere', async () => {
  const { host, stop, sam, kim } = await family();
  await sam.change(adding('otter'));
  await sam.change(playing({}));
  await kim.change(adding('zebu'));
  await kim.change(playing({ result: SOLVED }));
  await stop();

  const key = { personId: sam.personId, language } as const;
  const days = { from: today, to: today };
  const first = testDatabase(host.dataDir);
  valueOf(mergePeople(first, sam.personId, kim.personId));
  const merged = readDiary(first, key, days);
  expect(merged).toMatchObject({
    words: [{ word: 'otter' }, { word: 'zebu' }],
    plays: [{ result: SOLVED }],
    streakDays: { [today]: 0 },
  });

  const [file, elsewhere] = [join(tempFolder(), 'all.db'), testDatabase()];
  valueOf(backUpTo(first, file));
  valueOf(restore(elsewhere, file));
  expect(readDiary(elsewhere, key, days)).toEqual(merged);

  valueOf(backUp(first));
  first.close();
  fs.truncateSync(first.path, 5000);
  const recovered = testDatabase(host.dataDir);
  expect(readDiary(recovered, key, days)).toEqual(merged);

  valueOf(deleteForGood(recovered, [{ kind: 'person', id: sam.personId }]));
  for (const text of ['what zebu means', 'lanet'])
    expect(filesHolding(host.dataDir, text)).toEqual([]);
});
