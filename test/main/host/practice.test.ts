import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { spellingRecordOf } from '@main/library/spelling-record';
import { backUp } from '@main/storage/backups';
import { deleteForGood } from '@main/storage/deletions';
import { moveLessonResults } from '@main/storage/lessons';
import { mergePeople } from '@main/storage/people';
import { backUpTo, restore } from '@main/storage/restore';
import { latestGoes } from '@main/storage/standings';
import { addWordList, removeWordList } from '@main/storage/word-lists';
import type { Call } from '@shared/api';
import { lettersOf } from '@shared/games/cards';
import { MAX_SPELLING_WORDS, type SpellingWord } from '@shared/languages/spelling';
import type { OwnPerson } from '@shared/library/people';
import { succeed } from '@shared/outcome';
import type { Practice, PracticeAnswer, PracticeQuestion } from '@shared/spelling/practice';
import type { SpellingRecord } from '@shared/spelling/record';
import { TestClient } from '../../support/client';
import { testDatabase } from '../../support/database';
import { FakeClock } from '../../support/fake-clock';
import { filesHolding } from '../../support/folders';
import { startTestHost } from '../../support/host';
import { valueOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';
import { count, teach } from '../../support/year';

const WEEK = 'because believe friend island people school separate until'.split(' ');
const SECOND = 1000;
const DAY = 86_400 * SECOND;

async function home(words = WEEK) {
  const clock = new FakeClock();
  // So that no sitting runs over midnight, whatever the time zone.
  clock.jump((33 - new Date(clock.timeOfDay()).getHours()) * 3600 * SECOND);
  const host = await startTestHost({ dataDir: tempFolder(), clock });
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= host.stop());
  onTestFinished(stop);
  const addList = (name: string, words: string[]) =>
    valueOf(addWordList(host.database, { name, use: 'add', favoured: true }, words)).id;
  const listId = addList('Week', words);

  async function child(name: string) {
    const client = await TestClient.join(host.port, { name });
    const calls = client as unknown as TestClient<Call>;
    const personId = ((await calls.must({ type: 'my-people' })) as OwnPerson[])[0]!.id;
    const ask = (listId?: string) =>
      calls.must({ type: 'practice-question', personId, listId }) as Promise<Practice>;
    const trying = ({ id, word }: PracticeQuestion, tried: string) =>
      ({ type: 'practice-answer', personId, questionId: id, word, tried }) as const;
    const answer = (question: PracticeQuestion, tried = question.word) =>
      calls.must(trying(question, tried)) as Promise<PracticeAnswer>;
    const record = () =>
      calls.must({ type: 'spelling-record', personId }) as Promise<SpellingRecord>;

    /** Does today's work, with each of `slips` once. Gives the questions. */
    async function sit(slips: Record<string, string> = {}) {
      const asked: PracticeQuestion[] = [];
      for (let now = await ask(); now.today.left > 0;) {
        const { question } = now;
        const slip = !asked.some(({ word }) => word === question.word) && slips[question.word];
        asked.push(question);
        if (slip) await answer(question, slip);
        now = (await answer(question)).next;
      }
      return asked;
    }
    return { client, calls, personId, ask, trying, answer, record, sit };
  }
  return { host, stop, clock, listId, addList, child, sam: await child('Sam') };
}

const told = (asked: PracticeQuestion[]) =>
  asked.map(({ word, stage }) => `${word}:${stage[0]}`).join(' ');
const wordsOf = (words: { word: string }[]) => words.map(({ word }) => word);

/** Starts a game with Spelling words. */
async function atTable({ host, sam }: Awaited<ReturnType<typeof home>>, listId: string) {
  const ada = await TestClient.join(host.port, { token: host.hostToken, name: 'Ada' });
  const { rules } = ada.view.table;
  const dictionary = { ...rules.dictionary, lists: [listId] };
  await ada.must({ type: 'set-rules', rules: { ...rules, spellingWords: true, dictionary } });
  await ada.must({ type: 'start' });
  await sam.client.until(({ table }) => table.match);
  const said = await sam.client.must({ type: 'spelling-word', voice: true });
  return { ada, word: (said as SpellingWord).word };
}

test('five days of one child at home', async () => {
  const family = await home();
  const { sam, clock, addList, listId } = family;
  const days = [];

  days.push(told(await sam.sit({ believe: 'beleive', friend: 'freind' })));
  clock.jump(DAY);
  days.push(told(await sam.sit({ friend: 'freind' })));
  expect((await sam.record()).usualSlips).toMatchObject([{ kind: 'swapped', words: 2 }]);
  clock.jump(DAY);
  days.push(told(await sam.sit()));
  expect((await sam.ask()).list).toMatchObject({ id: listId, words: 8, secure: 6 });
  clock.jump(DAY);
  days.push(told(await sam.sit()));

  const { ada } = await atTable(family, addList('Table', ['rhythm']));
  for (const client of [ada, sam.client]) {
    await client.until(({ table }) => table.match?.turn === ada.view.table.match?.turn);
    const [seat, { turn }] = [client.view.you.seats[0]!, client.view.table.match!];
    await client.must({ type: 'move', seat, turn, move: { type: 'ready' } });
  }
  await sam.client.must({ type: 'spelling-help', seat: sam.client.view.you.seats[0]! });
  await ada.must({ type: 'end-game' });
  clock.jump(DAY);
  days.push(told(await sam.sit()));

  expect(days).toEqual([
    'because:o believe:o friend:o island:o people:o believe:o friend:o school:o separate:o until:o',
    'believe:o friend:o because:d island:d people:d friend:o school:d separate:d until:d',
    'friend:o because:a believe:d island:a people:a school:a separate:a until:a',
    'believe:a friend:d',
    'rhythm:o friend:a',
  ]);
  const { secure, toLearn, weeks } = await sam.record();
  expect([wordsOf(secure), wordsOf(toLearn)]).toEqual([WEEK, ['rhythm']]);
  expect(weeks.map(({ tried, firstTime }) => [tried, firstTime])).toEqual([[29, 25]]);
});

test('20 seconds a word on five words is 30 goes in ten minutes, with harder cards', async () => {
  const { sam, clock, host } = await home(WEEK.slice(0, 5));
  const asked = [];
  let now = await sam.ask();
  while (clock.now() < (asked[0]?.at ?? Infinity) + 600 * SECOND) {
    asked.push({ ...now.question, at: clock.now() });
    clock.jump(20 * SECOND);
    now = (await sam.answer(now.question)).next;
  }
  expect(count(host.database, 'attempts')).toBe(30);
  expect(now.today).toEqual({ goes: 30, words: 5, right: 5, left: 0 });
  expect(now.list.secure).toBe(0);
  const [own, decoys, alphabet] = asked
    .filter(({ word }) => word === 'because')
    .map(({ cards }) => lettersOf(cards));
  expect(own).not.toBe('because');
  expect([...own!].sort()).toEqual([...'because'].sort());
  expect(decoys).toHaveLength(17);
  expect(alphabet).toBe("abcdefghijklmnopqrstuvwxyz'");
});

test('a day of endless goes at a word is read only in part, and hides no earlier day', async () => {
  const { sam, clock, host } = await home(['because']);
  await sam.sit();
  clock.jump(DAY);
  let now = await sam.ask();
  for (let go = 0; go < 55; go++) now = (await sam.answer(now.question)).next;
  expect(latestGoes(host.database, sam.personId, 'en', 'because')).toHaveLength(1 + 50);
  clock.jump(DAY);
  expect((await sam.answer((await sam.ask()).question)).becameSecure).toBe(true);
});

test('a try that is sent again counts once, and one that is no try counts for nothing', async () => {
  const { sam, host } = await home();
  const { question } = await sam.ask();
  for (const tried of ['', '  ', 'be3']) {
    expect((await sam.calls.act(sam.trying(question, tried))).ok).toBe(false);
  }
  expect((await sam.calls.act(sam.trying({ ...question, word: 'cat' }, 'cat'))).ok).toBe(false);
  const slips = [];
  for (const tried of ['becuase', 'becuase', 'Because', 'because', 'becuase']) {
    slips.push((await sam.answer(question, tried)).slips.length);
  }
  expect(slips).toEqual([1, 1, 0, 0, 1]);
  expect(host.database.all('SELECT tries FROM attempts')).toEqual([
    { tries: '["becuase","because"]' },
  ]);
});

test('a missed word is asked again after a reload, and has no tick until it is right', async () => {
  const { sam } = await home();
  const { question } = await sam.ask();
  await sam.answer(question, 'becuase');
  const again = await sam.ask();
  expect(again).toMatchObject({
    question: { id: question.id, word: 'because', misses: ['becuase'] },
    today: { goes: 0, left: 8 },
  });
  expect((await sam.answer(again.question)).next).toMatchObject({
    question: { word: 'believe', misses: [] },
    today: { goes: 1, right: 0 },
  });
});

test('Show me is a miss at once, which a reload does not undo', async () => {
  const { sam } = await home();
  await sam.calls.must({ ...sam.trying((await sam.ask()).question, ''), helped: true });
  expect(wordsOf((await sam.record()).toLearn)).toEqual(['because']);
  const { next } = await sam.answer((await sam.ask()).question);
  expect(next.today).toMatchObject({ goes: 1, words: 1, right: 0 });
});

test('a word with an apostrophe has a card for it', async () => {
  const { sam } = await home(["couldn't"]);
  const { question } = await sam.ask();
  expect(lettersOf(question.cards)).toContain("'");
  expect((await sam.answer(question, 'couldnt')).slips).toMatchObject([{ wanted: "'" }]);
  expect((await sam.answer(question, 'couldn’t')).slips).toEqual([]);
});

test('practice begins with the last list that can be practised, or a ready-made one, and keeps to it', async () => {
  const { sam, child, host, listId, addList } = await home();
  expect((await sam.ask()).list.id).toBe(listId);
  const newer = addList('Week 2', ['cat']);
  addList('Whole dictionary', Array(MAX_SPELLING_WORDS + 1).fill('cat'));
  expect((await sam.ask()).list.id).toBe(listId);
  expect((await (await child('Kim')).ask()).list.id).toBe(newer);
  await sam.ask('ready:us:3:1');
  expect((await sam.ask()).list.id).toBe('ready:us:3:1');
  await sam.ask(listId);
  for (const id of [listId, newer]) removeWordList(host.database, id);
  expect((await sam.ask()).list.id).toBe('ready:uk:2:1');
});

test('a word that is missed and then put right is one word, and not right first time', async () => {
  const { sam } = await home(['friend']);
  const { question } = await sam.ask();
  await sam.answer(question, 'frend');
  const { next } = await sam.answer(question);
  expect((await sam.answer(next.question)).next.today).toMatchObject({
    goes: 2,
    words: 1,
    right: 0,
  });
});

test('misses from other lists come first, with their sentences, but only eight a day', async () => {
  const old = 'cat cow dog duck fox goat hen pig rat sheep'.split(' ');
  const { sam, clock, host, listId, addList } = await home(old);
  const { question } = await sam.ask();
  for (const word of old) await sam.answer({ ...question, word }, 'x');
  removeWordList(host.database, listId);
  addList('Newer', ['tree']);
  clock.jump(DAY);
  const asked = await sam.sit();
  expect(asked.map(({ word }) => old.includes(word))).toEqual([...Array(8).fill(true), false]);
  for (const { word, sentence } of asked) expect(sentence).toContain(word);
});

test('only her own device and the host may ask, and not while she has a word to spell', async () => {
  const family = await home();
  const { sam, child, host, listId } = family;
  const { personId } = sam;
  const calls: Call[] = [
    { type: 'practice-question', personId },
    { type: 'spelling-record', personId },
    sam.trying((await sam.ask()).question, 'x'),
  ];
  async function answersTo(client: TestClient) {
    const results = await Promise.all(calls.map((call) => client.act(call as never)));
    return [...new Set(results.map((result) => result.ok || result.why.code))];
  }
  const screen = await TestClient.join(host.port, { token: sam.client.token, role: 'screen' });
  for (const stranger of [(await child('Kim')).client, screen]) {
    expect(await answersTo(stranger)).toEqual(['people.notYours']);
  }
  expect(count(host.database, 'attempts')).toBe(0);
  expect(await answersTo(await TestClient.join(host.port, { token: host.hostToken }))).toEqual([
    true,
  ]);
  await atTable(family, listId);
  expect(await answersTo(sam.client)).toEqual(['spelling.noLookingUp']);
});

test('standings follow a merge, a restore, a recovery and a deletion', async () => {
  const { sam, child, clock, host, stop } = await home(['friend']);
  const kim = await child('Kim');
  for (const each of [sam, kim, sam]) {
    await each.sit();
    clock.jump(DAY);
  }
  await stop();
  const database = testDatabase(host.dataDir);
  const secureIn = (each = database) =>
    wordsOf(valueOf(spellingRecordOf(each, sam.personId)).secure);
  expect(secureIn()).toEqual([]);
  valueOf(mergePeople(database, sam.personId, kim.personId));
  expect(secureIn()).toEqual(['friend']);

  const [file, other] = [join(tempFolder(), 'all.db'), testDatabase()];
  valueOf(backUpTo(database, file));
  valueOf(restore(other, file));
  expect([secureIn(other), count(other, 'practice_lists')]).toEqual([['friend'], 1]);

  valueOf(backUp(database));
  database.close();
  fs.writeFileSync(database.path, fs.readFileSync(database.path).fill(0, 0, 100));
  const recovered = testDatabase(host.dataDir);
  expect(secureIn(recovered)).toEqual(['friend']);

  valueOf(deleteForGood(recovered, [{ kind: 'person', id: sam.personId }]));
  for (const table of ['attempts', 'standings', 'practice_lists']) {
    expect(count(recovered, table)).toBe(0);
  }
  // The damaged file is no database, so only their names are blanked in it.
  const holding = filesHolding(host.dataDir, '"word":"friend"');
  expect(holding.filter((path) => !path.startsWith('set-aside'))).toEqual([]);
});

test('standings follow results that are moved to another pupil', () => {
  const database = testDatabase();
  teach(database, { pupils: 2, words: 3 });
  const [one, other] = database.all<{ id: string; lessonId: string }>(
    'SELECT DISTINCT person_id AS id, lesson_id AS lessonId FROM attempts',
  );
  const known = ({ id }: { id: string }) => valueOf(spellingRecordOf(database, id)).toLearn.length;
  expect([known(one!), known(other!)]).toEqual([3, 3]);
  database.write(() => succeed(moveLessonResults(database, one!.lessonId, one!.id, other!.id)));
  expect([known(one!), known(other!)]).toEqual([0, 3]);
});
