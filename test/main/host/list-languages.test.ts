import { expect, test } from 'vitest';
import { presetRules, withLanguage } from '@shared/games/house-rules';
import { type LanguageId, LANGUAGES } from '@shared/languages';
import type { WordListUse } from '@shared/languages/words';
import { openHostData } from '@main/host/host-data';
import { ListImport } from '@main/library/list-import';
import { findInWordList, putWord } from '@main/library/list-words';
import { readWordList } from '@main/storage/word-lists';
import { testDatabase } from '../../support/database';
import { testLexicon } from '../../support/lexicon';
import { valueOf, whyOf } from '../../support/outcomes';
import { tempFolder } from '../../support/temp-folder';

function host() {
  const dataDir = tempFolder();
  const database = testDatabase(dataDir);
  async function add(text: string, language: LanguageId, use: WordListUse = 'add') {
    const listImport = new ListImport(database, testLexicon().wordsDir);
    valueOf(await listImport.preview(Buffer.from(text), undefined, language));
    return valueOf(await listImport.finish({ name: 'Mine', use, favoured: true })).id;
  }
  return {
    database,
    add,
    data: openHostData({ dataDir, database, lexicon: testLexicon() }, 'lan'),
  };
}

test('a list counts only in its own language, and is still chosen when that comes back', async () => {
  const { add, data } = host();
  const english = presetRules('wordspiel');
  const lists = [
    await add('pan', 'en', 'ban'),
    await add('año\nsol', 'es', 'ban'),
    await add('zañé - Un juego.', 'es'),
  ];
  english.dictionary.lists = lists;
  const spanish = withLanguage(english, 'es');
  const statuses = ({ dictionary }: typeof english) =>
    ['pan', 'año', 'zañé'].map((word) => data.dictionary(dictionary).verdict(word).status);

  expect(statuses(spanish)).toEqual(['listed', 'barred', 'listed']);
  expect(statuses(withLanguage(spanish, 'en'))).toEqual(['barred', 'unlisted', 'unlisted']);
  expect(data.spellingWords(lists, LANGUAGES.en)).toEqual([]);
  expect(data.define('zañe', lists, 'es')?.spelling).toBe('zañé');
  expect(data.define('zañe', lists, 'fr')).toBeNull();
});

test('a spelling list’s accents, or lack of them, come before the dictionary’s', async () => {
  const { add, data } = host();
  const { dictionary } = presetRules('wordspiel', 'book', 'fr');
  expect(data.dictionary(dictionary).spellingOf('cote')).toBe('côté');
  for (const [written, spelling] of [
    ['côte', 'côte'],
    ['cote', 'cote'],
  ]) {
    const lists = [await add(written!, 'fr')];
    expect(data.dictionary({ ...dictionary, lists }).spellingOf('cote')).toBe(spelling);
  }
});

test('a word with no sentence has the children’s meaning for a clue', async () => {
  const { add, data } = host();
  const [asked] = data.spellingWords([await add('école', 'fr')], LANGUAGES.fr);
  expect(asked?.sentence).toMatch(/^école: \p{L}/u);
});

test('words are typed into a list, and found in it, by its language', async () => {
  const { database, add } = host();
  const id = await add('cana', 'es');
  valueOf(putWord(database, id, { spelling: 'Cañón', note: '' }));
  expect(valueOf(findInWordList(database, id, 'CAÑ', testLexicon())).entries).toMatchObject([
    { word: 'cañon', spelling: 'Cañón' },
  ]);
});

test('a Spanish list is shown with ñ after n', async () => {
  const { database, add, data } = host();
  const id = await add('árbol\naño\nancla', 'es');
  const { entries } = valueOf(findInWordList(database, id, '', testLexicon()));
  for (const shown of [entries, data.spellingWords([id], LANGUAGES.es)])
    expect(shown.map(({ word }) => word)).toEqual(['ancla', 'año', 'arbol']);
});

test('words that are voted in gather by language', () => {
  const { database, data } = host();
  valueOf(data.keepWords(['zonk'], LANGUAGES.en));
  const { id } = valueOf(data.keepWords(['ñam'], LANGUAGES.es));
  expect(valueOf(readWordList(database, id))).toMatchObject({
    language: 'es',
    words: { text: 'ñam\n' },
  });
});

test('a list in a language that this version lacks is left for a newer one', async () => {
  const { database, add } = host();
  const id = await add('año', 'es');
  database.run(`UPDATE word_lists SET language = 'eu'`);
  expect(whyOf(readWordList(database, id)).code).toBe('storage.newer');
  expect(database.all('SELECT language, words FROM word_lists')).toEqual([
    { language: 'eu', words: 'año\n' },
  ]);
});
