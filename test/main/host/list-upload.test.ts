import { describe, expect, it } from 'vitest';
import type { Call, CallName, ResultOf } from '@shared/api';
import { LIST_PIECE_BYTES } from '@shared/library/import';
import type { Outcome } from '@shared/outcome';
import { spellingListOf } from '@main/lexicon/spelling-list';
import { MAX_SPELLING_WORDS } from '@shared/languages/spelling';
import { LIMITS } from '@main/net/limits';
import { putWord } from '@main/library/list-words';
import { listWordLists, readWordList } from '@main/storage/word-lists';
import { FakeClock } from '../../support/fake-clock';
import { testApi } from '../../support/host';
import { testLexicon } from '../../support/lexicon';
import { valueOf, whyOf } from '../../support/outcomes';
import { testDatabase } from '../../support/database';
import { workbookOf } from '../../support/workbook';

const WEEK = [
  ['Word', 'Sentence'],
  ['February', 'It snowed in February.'],
  ['don’t', 'I don’t like sprouts.'],
  ['island', 'The island has one tree.'],
  ['responsibilities', 'We all have responsibilities.'],
];
const SAVE = { type: 'save-list', fileId: 'file', name: 'Week 3' } as const;

/** A teacher's page and her computer, on a line that delivers every request twice. */
function teacher() {
  const database = testDatabase();
  const api = testApi(database, new FakeClock());
  const peer = { address: '10.0.0.2', send: () => undefined, dismiss: () => undefined };
  async function ask<Name extends CallName>(call: { type: Name } & Call<Name>) {
    expect(JSON.stringify(call).length).toBeLessThan(LIMITS.messageBytes - 1000);
    await api.answer({ access: 'teacher', peer }, call as Call);
    return (await api.answer({ access: 'teacher', peer }, call as Call)) as Outcome<ResultOf<Name>>;
  }
  async function send(file: Uint8Array, fileId = 'file') {
    for (let offset = 0; offset === 0 || offset < file.length; offset += LIST_PIECE_BYTES) {
      const base64 = Buffer.from(file.subarray(offset, offset + LIST_PIECE_BYTES)).toString(
        'base64',
      );
      valueOf(await ask({ type: 'send-list-piece', fileId, offset, base64 }));
    }
    return ask({ type: 'preview-list', fileId });
  }
  async function importList(file: Uint8Array) {
    valueOf(await send(file));
    return valueOf(await ask(SAVE)).id;
  }
  const lessonList = (id: string) =>
    spellingListOf(valueOf(readWordList(database, id)), testLexicon());
  return { database, ask, send, importList, lessonList };
}

describe('a list sent over the teacher’s socket', () => {
  it.each([
    ['a workbook', workbookOf({ Spellings: WEEK })],
    ['pasted cells', Buffer.from(WEEK.map((row) => row.join('\t')).join('\r\n'))],
  ])('comes from %s with its sentences, and is saved once', async (_kind, file) => {
    const { database, importList, lessonList } = teacher();
    const { words, leftOut } = valueOf(lessonList(await importList(file)));

    expect(words).toEqual([
      expect.objectContaining({ word: "don't", spelling: 'don’t' }),
      { word: 'february', spelling: 'February', sentence: 'It snowed in February.' },
      { word: 'island', spelling: 'island', sentence: 'The island has one tree.' },
    ]);
    expect(leftOut).toEqual([
      { text: 'responsibilities', why: { code: 'lessonList.tooLong', values: { most: 14 } } },
    ]);
    expect(listWordLists(database)).toHaveLength(1);
  });

  it('shows our sentence for a word that came with none', async () => {
    const { entries } = valueOf(await teacher().send(Buffer.from('rowed\nChristmas')));
    expect(entries.map(({ clue }) => clue)).toEqual([
      'We ___ the boat across the lake.',
      'We put a star on top of the ___ tree.',
    ]);
  });

  it('is put together from many pieces', async () => {
    const file = Buffer.from(`because\n${'\n'.repeat(30_000)}café\n`);
    const { importList, lessonList } = teacher();
    const { words } = valueOf(lessonList(await importList(file)));
    expect(words.map(({ spelling }) => spelling)).toEqual(['because', 'café']);
  });

  it('is read again by another column', async () => {
    const { ask, send } = teacher();
    await send(Buffer.from('Red,Blue\ncat,island\ndog,friend\n'));
    const { entries } = valueOf(
      await ask({ type: 'preview-list', fileId: 'file', choices: { columns: ['ignore', 'word'] } }),
    );
    expect(entries.map(({ word }) => word)).toEqual(['island', 'friend']);
  });

  it('shows each clue, and keeps one that she changed', async () => {
    const { database, ask, send } = teacher();
    const first = valueOf(await send(Buffer.from('Word,Sentence\ncat,The cat sat.\n')));
    expect(first.entries).toMatchObject([{ word: 'cat', clue: 'The ___ sat.' }]);

    const choices = { clues: { cat: 'A ___\tpurrs.' } };
    valueOf(await ask({ type: 'preview-list', fileId: 'file', choices }));
    const { given } = valueOf(readWordList(database, valueOf(await ask(SAVE)).id));
    expect(given.get('cat')).toEqual({ note: 'The cat sat.', ownClue: 'A ___ purrs.' });
  });

  it('says so when the file is empty, a piece is missing or other files took its place', async () => {
    const { ask, send } = teacher();
    expect(whyOf(await send(new Uint8Array())).code).toBe('importing.empty');

    await send(Buffer.from('cat\ndog'));
    for (const fileId of ['second', 'third', 'fourth']) await send(Buffer.from('hen'), fileId);
    const late = { fileId: 'second', offset: 50, base64: btoa('hen') };
    expect(whyOf(await ask({ type: 'send-list-piece', ...late })).code).toBe(
      'lessonList.interrupted',
    );
    expect(whyOf(await ask(SAVE)).code).toBe('lessonList.interrupted');
  });
});

describe('a lesson’s list', () => {
  it('still points out what cards cannot spell after it has been edited', async () => {
    const { database, importList, lessonList } = teacher();
    const id = await importList(Buffer.from("cat\ndon't\nice cream\ndog"));
    valueOf(putWord(database, id, { spelling: 'hen', note: '' }));
    expect(valueOf(lessonList(id)).leftOut.map(({ text }) => text)).toEqual(['ice cream']);
  });

  it('can be listed however much was left out', async () => {
    const { database, importList } = teacher();
    const odd = ["'", '-', ' 字', '7'].flatMap((sign) =>
      Array.from({ length: 50 }, (_, at) => `${'é'.repeat(at + 2)}${sign}t`),
    );
    await importList(Buffer.from(['cat', 'dog', ...odd].join('\n')));
    expect(listWordLists(database)).toHaveLength(1);
  });

  it('takes the dictionary’s sentence for a word that has none', async () => {
    const { importList, lessonList } = teacher();
    const { words } = valueOf(lessonList(await importList(Buffer.from('island\nzzzq'))));
    expect(words.map(({ sentence }) => sentence)).toEqual([expect.stringMatching(/island/), null]);
  });

  it('is refused if it bans, is a dictionary, or has nothing to spell', () => {
    const list = { id: 'a', name: 'Odd', use: 'add', given: new Map() } as const;
    const why = (changes: object) =>
      whyOf(spellingListOf({ ...list, words: ['cat'], ...changes }, testLexicon()));
    expect(why({ use: 'ban' }).code).toBe('lessonList.bans');
    expect(why({ words: Array(MAX_SPELLING_WORDS + 1).fill('cat') })).toMatchObject({
      code: 'lessonList.tooMany',
      values: { count: 401 },
    });
    expect(why({ words: ['responsibilities'] }).code).toBe('lessonList.empty');
  });
});
