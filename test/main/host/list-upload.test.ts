import { describe, expect, it, vi } from 'vitest';
import { say } from '@shared/i18n';
import { type ListQuery, listQuerySchema } from '@shared/classroom/actions';
import { ListUpload } from '@main/host/list-upload';
import { MAX_SPELLING_WORDS, spellingListOf } from '@main/lexicon/spelling-list';
import { LIMITS } from '@main/net/limits';
import { putWord } from '@main/library/list-words';
import { listWordLists, readWordList } from '@main/storage/word-lists';
import { roomImporter } from '@renderer/features/classroom/list/room-importer';
import { testLexicon } from '../../support/lexicon';
import { reasonOf, valueOf } from '../../support/outcomes';
import { testDatabase } from '../../support/database';
import { workbookOf } from '../../support/workbook';

const WEEK = [
  ['Word', 'Sentence'],
  ['February', 'It snowed in February.'],
  ['don’t', 'I don’t like sprouts.'],
  ['island', 'The island has one tree.'],
  ['responsibilities', 'We all have responsibilities.'],
];
const DETAILS = { name: 'Week 3', use: 'add', favoured: true } as const;

/** A teacher's page and her computer, on a line that delivers every request twice. */
function teacher() {
  const database = testDatabase();
  const onSaved = vi.fn();
  const upload = new ListUpload(database, onSaved);
  async function ask(query: ListQuery) {
    expect(JSON.stringify(query).length).toBeLessThan(LIMITS.messageBytes - 1000);
    await upload.answer(listQuerySchema.parse(query));
    return upload.answer(query);
  }
  const newImporter = () => roomImporter(ask as Parameters<typeof roomImporter>[0]);
  async function importList(file: Uint8Array) {
    const importer = newImporter();
    valueOf(await importer.previewImport(file));
    return valueOf(await importer.finishImport(DETAILS)).id;
  }
  const lessonList = (id: string) =>
    spellingListOf(valueOf(readWordList(database, id)), testLexicon());
  return { database, upload, onSaved, newImporter, importList, lessonList };
}

describe('a list sent over the teacher’s socket', () => {
  it.each([
    ['a workbook', workbookOf({ Spellings: WEEK })],
    ['pasted cells', Buffer.from(WEEK.map((row) => row.join('\t')).join('\r\n'))],
  ])('comes from %s with its sentences, and is saved once', async (_kind, file) => {
    const { database, onSaved, importList, lessonList } = teacher();
    const { words, leftOut } = valueOf(lessonList(await importList(file)));

    expect(words).toEqual([
      { word: 'february', spelling: 'February', sentence: 'It snowed in February.' },
      { word: 'island', spelling: 'island', sentence: 'The island has one tree.' },
    ]);
    expect(leftOut.map(({ text, why }) => `${text} ${say(why)}`)).toEqual([
      'don’t has an apostrophe',
      'responsibilities has more than 14 letters',
    ]);
    expect(listWordLists(database)).toHaveLength(1);
    expect(onSaved).toHaveBeenCalledOnce();
  });

  it('is put together from many pieces', async () => {
    const file = Buffer.from(`because\n${'\n'.repeat(30_000)}café\n`);
    const { importList, lessonList } = teacher();
    const { words } = valueOf(lessonList(await importList(file)));
    expect(words.map(({ spelling }) => spelling)).toEqual(['because', 'café']);
  });

  it('is read again by another column', async () => {
    const importer = teacher().newImporter();
    const file = Buffer.from('Red,Blue\ncat,island\ndog,friend\n');
    await importer.previewImport(file);
    const { entries } = valueOf(await importer.previewImport(file, 'Blue'));
    expect(entries.map(({ word }) => word)).toEqual(['friend', 'island']);
  });

  it('says so when the file is empty, a piece is missing or another file took its place', async () => {
    const { upload, newImporter } = teacher();
    expect(reasonOf(await newImporter().previewImport(new Uint8Array()))).toMatch(/is empty/);

    const first = newImporter();
    await first.previewImport(Buffer.from('cat\ndog'));
    const piece = { type: 'send-list-piece', fileId: 'second', base64: btoa('hen') } as const;
    await upload.answer({ ...piece, offset: 0 });
    expect(reasonOf(await upload.answer({ ...piece, offset: 50 }))).toMatch(/did not arrive/);
    expect(reasonOf(await first.finishImport(DETAILS))).toMatch(/did not arrive/);
  });
});

describe('a lesson’s list', () => {
  it('still points out what cards cannot spell after it has been edited', async () => {
    const { database, importList, lessonList } = teacher();
    const id = await importList(Buffer.from("cat\ndon't\nice cream\ndog"));
    valueOf(putWord(database, id, { spelling: 'hen', note: '' }));
    expect(valueOf(lessonList(id)).leftOut.map(({ text }) => text)).toEqual(["don't", 'ice cream']);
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
    const reason = (changes: object) =>
      reasonOf(spellingListOf({ ...list, words: ['cat'], ...changes }, testLexicon()));
    expect(reason({ use: 'ban' })).toMatch(/banned words/);
    expect(reason({ words: Array(MAX_SPELLING_WORDS + 1).fill('cat') })).toMatch(/has 401 words/);
    expect(reason({ words: ['responsibilities'] })).toMatch(/no words/);
  });
});
