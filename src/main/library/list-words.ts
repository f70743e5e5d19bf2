import { type Language, languageIn } from '@shared/languages';
import {
  isListWord,
  type ListEntry,
  listWordOf,
  type ListPage,
  MAX_NOTE_LENGTH,
  type TypedEntry,
} from '@shared/library/list-entry';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { cleanText, MAX_WORD_LENGTH } from '@shared/text';
import { MAX_IMPORT_WORDS } from '@shared/library/import';
import type { WordListSummary } from '@shared/languages/words';
import { clueOf, type ClueSource } from '@main/lexicon/spelling-list';
import { WordLines } from '@main/lexicon/word-lines';
import type { Database } from '@main/storage/database';
import { allWordsOf, readWordList, type SavedList, writeWordList } from '@main/storage/word-lists';

// A saved list, word by word.

const PAGE_SIZE = 150;

export function findInWordList(
  database: Database,
  id: string,
  search: string,
  lexicon: ClueSource,
): Outcome<ListPage> {
  const list = readWordList(database, id);
  if (!list.ok) return list;
  const { given, favoured } = list.value;
  const words = allWordsOf(list.value);
  const language = languageIn(list.value);
  const sought = listWordOf(search, language);
  const beginning = words.filter((word) => word.startsWith(sought));
  const containing = words.filter((word) => word.indexOf(sought) > 0);
  // A stored list has ñ after z.
  const shown = [beginning, containing]
    .flatMap((some) => some.slice(0, PAGE_SIZE).sort(language.compare))
    .slice(0, PAGE_SIZE);
  return succeed({
    entries: shown.map((word) => {
      const entry = { word, ...given.get(word) };
      // Only a spelling list's words are asked, but a clue of her own is never hidden from her.
      const clue = (favoured || entry.ownClue) && clueOf(entry, lexicon, language);
      return { ...entry, ...(clue && { clue }) };
    }),
    matching: beginning.length + containing.length,
    total: words.length,
  });
}

/** Adds a word, or puts it in the place of the word `replacing`. A refusal changes nothing. */
export function putWord(
  database: Database,
  id: string,
  typed: TypedEntry,
  replacing?: string,
): Outcome<WordListSummary> {
  return database.write(() => {
    const read = readWordList(database, id);
    if (!read.ok) return read;
    const entry = entryFrom(typed, languageIn(read.value));
    if (!entry.ok) return entry;

    const list = replacing === undefined ? read.value : without(read.value, replacing);
    const { word, ...given } = entry.value;
    const words = allWordsOf(list);
    if (words.includes(word)) {
      return refuse('listWords.repeat', { word: list.given.get(word)?.spelling ?? word });
    }
    if (words.length >= MAX_IMPORT_WORDS) return refuse('listWords.full');
    words.splice(words.findLastIndex((other) => other < word) + 1, 0, word);
    return writeWordList(database, {
      ...withWords(list, words),
      given: list.given.with(word, given),
    });
  });
}

export function removeWord(database: Database, id: string, word: string): Outcome<WordListSummary> {
  return database.write(() => {
    const list = readWordList(database, id);
    return list.ok ? writeWordList(database, without(list.value, word)) : list;
  });
}

function without(list: SavedList, word: string): SavedList {
  const words = allWordsOf(list).filter((other) => other !== word);
  return { ...withWords(list, words), given: list.given.with(word, {}) };
}

function withWords(list: SavedList, words: string[]): SavedList {
  return { ...list, words: WordLines.from(words), apostropheWords: undefined };
}

/** Capitals that are typed for one word are meant, so all of them are kept. */
function entryFrom(typed: TypedEntry, language: Language): Outcome<ListEntry> {
  const spelling = cleanText(typed.spelling, MAX_WORD_LENGTH + 1);
  const note = cleanText(typed.note, Infinity);
  const ownClue = cleanText(typed.ownClue ?? '', Infinity);
  const word = listWordOf(spelling, language);
  if (word === '') return refuse('listWords.empty');
  if (word.length > MAX_WORD_LENGTH) return refuse('listWords.long', { most: MAX_WORD_LENGTH });
  if (spelling.includes(' ')) return refuse('listWords.phrase');
  const sign =
    /[^\p{L}'’‘`´]/u.exec(spelling)?.[0] ??
    [...word].find((_, at, letters) => !isListWord(letters.slice(0, at + 1).join(''), language));
  if (sign) return refuse('listWords.sign', { sign });
  if (word.replaceAll("'", '').length < 2) return refuse('listWords.short');
  const over = Math.max([...note].length, [...ownClue].length) - MAX_NOTE_LENGTH;
  if (over > 0) return refuse('listWords.longNote', { over });
  return succeed({ word, note, ownClue, ...(spelling !== word && { spelling }) });
}
