import { randomBytes } from 'node:crypto';
import {
  DEFAULT_LANGUAGE,
  type InLanguage,
  isLanguageId,
  type LanguageId,
  languageIn,
} from '@shared/languages';
import {
  type GivenByWord,
  hasApostrophe,
  type Unspellable,
  UNSPELLABLE_REASONS,
} from '@shared/library/list-entry';
import type { Message } from '@shared/i18n';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { byName, cleanText } from '@shared/text';
import type { Skipped } from '@shared/library/import';
import {
  type ListDetails,
  MAX_LIST_NAME_LENGTH,
  VOTED_LIST_ID,
  type WordListSummary,
} from '@shared/languages/words';
import type { WordList } from '@main/lexicon/types';
import { WordLines } from '@main/lexicon/word-lines';
import { t } from '@main/host-locale';
import type { Database } from './database';
import { GivenLines } from './given-lines';

export interface SavedList extends WordList {
  /** Once a list has been read, these are only the words that cards can spell. */
  words: WordLines;
  /** The rest, such as *couldn't*. They may be written among `words`: reading sets them apart. */
  apostropheWords?: string[];
  given: GivenLines;
  unspellable?: Unspellable[];
}

type SummaryRow = Omit<WordListSummary, 'favoured'> & { favoured: number; language: LanguageId };

const SUMMARY_COLUMNS = 'id, name, use, favoured, word_count AS wordCount, language';
const GONE = refuse('storage.listGone');

export const newListId = (): string => randomBytes(6).toString('hex');

/** By name. None, if the disk fails. */
export function listWordLists(database: Database): WordListSummary[] {
  return inspectWordLists(database).lists;
}

/** As `listWordLists`, with the reason if the disk fails. */
export function inspectWordLists(database: Database): {
  lists: WordListSummary[];
  problems: Message[];
} {
  const rows = database.read(() =>
    succeed(database.all<SummaryRow>(`SELECT ${SUMMARY_COLUMNS} FROM word_lists`)),
  );
  if (!rows.ok) return { lists: [], problems: [rows.why] };
  const lists = rows.value
    // Any other language is a newer Wordtable's.
    .filter(({ language }) => isLanguageId(language))
    .map((row) => ({ ...row, favoured: row.favoured === 1 }))
    .sort(byName);
  return { lists, problems: [] };
}

export function readWordList(database: Database, id: string): Outcome<SavedList> {
  return database.read(() => {
    const row = database.get<
      SummaryRow & { words: string; given: Uint8Array; unspellable: string | null }
    >(`SELECT ${SUMMARY_COLUMNS}, words, given, unspellable FROM word_lists WHERE id = ?`, id);
    if (!row) return GONE;
    if (!isLanguageId(row.language)) {
      return refuse('storage.newer', { kind: 'list', path: database.path });
    }
    const { wordCount, favoured, words, given, unspellable, ...details } = row;
    return succeed({
      ...details,
      favoured: favoured === 1,
      ...setApart(new WordLines(words, wordCount)),
      given: new GivenLines(bufferOf(given)),
      unspellable: unspellable === null ? undefined : JSON.parse(unspellable),
    });
  });
}

function setApart(words: WordLines): Pick<SavedList, 'words' | 'apostropheWords'> {
  if (!hasApostrophe(words.text)) return { words };
  const all = [...words];
  return {
    words: WordLines.from(all.filter((word) => !hasApostrophe(word))),
    apostropheWords: all.filter(hasApostrophe),
  };
}

/** In order, whether or not cards can spell them. */
export function allWordsOf({ words, apostropheWords = [] }: SavedList): string[] {
  return [...words, ...apostropheWords].sort();
}

const bufferOf = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** A list's spellings and notes, without the cost of its words. */
export function readGiven(database: Database, id: string): GivenLines {
  const row = database.get<{ given: Uint8Array }>('SELECT given FROM word_lists WHERE id = ?', id);
  return new GivenLines(row && bufferOf(row.given));
}

/** Makes a new list of sorted words. Its name gets a number if another list has it already. */
export function addWordList(
  database: Database,
  details: ListDetails & InLanguage,
  words: readonly string[],
  given: GivenByWord = new Map(),
  unspellable?: Unspellable[],
): Outcome<WordListSummary> {
  const lines = { words: WordLines.from(words), given: GivenLines.from(words, given) };
  return writeWordList(database, { ...details, id: newListId(), ...lines, unspellable });
}

/** What an import skipped that was meant as a word. */
export function unspellableIn(skipped: readonly Skipped[]): Unspellable[] | undefined {
  const found = UNSPELLABLE_REASONS.flatMap((reason) => {
    const examples = skipped.find((group) => group.reason === reason)?.examples ?? [];
    return [...new Set(examples.map(({ text }) => text))].map((text) => ({ text, reason }));
  });
  return found.length > 0 ? found : undefined;
}

export function changeWordList(
  database: Database,
  id: string,
  details: ListDetails,
): Outcome<WordListSummary> {
  return database.write(() => {
    const list = readWordList(database, id);
    return list.ok ? writeWordList(database, { ...list.value, ...details }) : list;
  });
}

export function removeWordList(database: Database, id: string): Outcome {
  return database.write(() =>
    succeed(void database.run('DELETE FROM word_lists WHERE id = ?', id)),
  );
}

/** Adds words that a table voted in to the one list that gathers those of its language. */
export function keepVotedWords(
  database: Database,
  words: readonly string[],
  language = DEFAULT_LANGUAGE,
): Outcome<WordListSummary> {
  const isNamed = language !== DEFAULT_LANGUAGE;
  const id = isNamed ? `${VOTED_LIST_ID}-${language.id}` : VOTED_LIST_ID;
  return database.write(() => {
    const earlier = readWordList(database, id);
    const list: SavedList = earlier.ok
      ? earlier.value
      : {
          id,
          name: t('storage.votedList') + (isNamed ? ` (${language.name})` : ''),
          language: language.id,
          use: 'add',
          favoured: false,
          words: WordLines.from([]),
          given: new GivenLines(),
        };
    const all = new Set([...list.words, ...words.filter(language.isPlain)]);
    return writeWordList(database, { ...list, words: WordLines.from([...all].sort()) });
  });
}

/** Adds a list, or replaces the one with its id. */
export function writeWordList(database: Database, list: SavedList): Outcome<WordListSummary> {
  const { id, use, given, unspellable } = list;
  const words = list.apostropheWords ? WordLines.from(allWordsOf(list)) : list.words;
  const wanted = cleanText(list.name, MAX_LIST_NAME_LENGTH);
  if (wanted === '') return refuse('storage.listUnnamed');
  // Banned words are never offered, so they cannot be favoured.
  const favoured = list.favoured && use !== 'ban';
  const language = languageIn(list).id;
  return database.write(() => {
    const others = listWordLists(database).filter((other) => other.id !== id);
    const name = unusedName(wanted, others);
    database.run(
      'REPLACE INTO word_lists VALUES (?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS BLOB))',
      id,
      name,
      use,
      Number(favoured),
      language,
      words.length,
      unspellable ? JSON.stringify(unspellable) : null,
      words.text,
      // The driver would take an empty buffer for null.
      given.bytes.length > 0 ? given.bytes : '',
    );
    return succeed({ id, name, use, favoured, wordCount: words.length, language });
  });
}

function unusedName(wanted: string, others: readonly WordListSummary[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
    const number = ` (${copy})`;
    name = cleanText(wanted, MAX_LIST_NAME_LENGTH - number.length) + number;
  }
  return name;
}
