import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_LANGUAGE, type InLanguage, languageIn, naming } from '@shared/languages';
import { MAX_LIST_NAME_LENGTH, type ListDetails } from '@shared/library/bridge';
import {
  type GivenByWord,
  type Unspellable,
  UNSPELLABLE_REASONS,
} from '@shared/library/list-entry';
import type { Message } from '@shared/i18n';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { cleanText } from '@shared/text';
import type { Skipped } from '@shared/library/word-import';
import type { WordListSummary } from '@shared/languages/words';
import type { WordList } from '@main/lexicon/types';
import { WordLines } from '@main/lexicon/word-lines';
import { t } from '@main/host-locale';
import { diskRefusal, isSafeId, makeFolder, namesIn, onDisk, replaceFile, setAside } from './files';
import { WORD_LIST_HEADER } from './frozen';
import { GivenLines } from './given-lines';
import { replaceFileOffThread } from './off-thread';
import { inKnownLanguage, parseStored, refuseDamaged, refuseNewer } from './stored';

// A list's file is a header line, then a word a line, so that listing never reads the words.
// Spellings and notes come last, so that either part can be read without the other.

export interface SavedList extends WordList {
  words: WordLines;
  given: GivenLines;
  unspellable?: Unspellable[];
}

const HEADER = WORD_LIST_HEADER.into(inKnownLanguage);
const ENDING = '.words';
const MAX_HEADER_BYTES = 4096;
/** Leaves room in the header for the longest name. */
const MAX_UNSPELLABLE_BYTES = 3500;
const VOTED_LIST_ID = 'voted';

const folderOf = (dataDir: string): string => join(dataDir, 'word-lists');
const newId = (): string => randomBytes(6).toString('hex');
const pathOf = (dataDir: string, id: string): string => join(folderOf(dataDir), id + ENDING);

/** The lists that can be used, by name. Nothing is set aside here, where nobody would be told. */
export function listWordLists(dataDir: string): WordListSummary[] {
  return survey(dataDir).lists;
}

/** As `listWordLists`, also setting aside damaged files and saying what could not be listed. */
export function inspectWordLists(dataDir: string): {
  lists: WordListSummary[];
  problems: Message[];
} {
  const { lists, unusable, problems } = survey(dataDir);
  for (const id of unusable) {
    const read = readWordList(dataDir, id);
    if (!read.ok) problems.push(read.why);
  }
  return { lists, problems };
}

export function readWordList(dataDir: string, id: string): Outcome<SavedList> {
  const path = pathOf(dataDir, id);
  return onDisk('storage.cannotReadList', path, () => {
    if (!isSafeId(id) || !fs.existsSync(path)) return refuse('storage.listGone');
    const bytes = fs.readFileSync(path);
    const bodyStart = bytes.indexOf('\n') + 1;
    const header = parseStored(bytes.toString('utf8', 0, bodyStart), HEADER);
    if (header.is === 'newer') return refuseNewer('list', path);
    if (header.is === 'damaged') return refuseDamaged('list', setAside(dataDir, path));

    const { name, use, favoured, wordCount, givenBytes, unspellable, language } = header.value;
    const bodyEnd = bytes.length - givenBytes;
    const body = bytes.toString('utf8', bodyStart, bodyEnd);
    const given = bytes.subarray(bodyEnd);
    const words = new WordLines(body.slice(0, body.lastIndexOf('\n') + 1));
    if (
      wordCount !== words.length ||
      new RegExp(`[^${languageIn({ language }).alphabet.join('')}\\n]`).test(body) ||
      !isUtf8(given) ||
      given.includes(0)
    ) {
      return refuseDamaged('list', setAside(dataDir, path));
    }
    return succeed({
      id,
      name,
      use,
      favoured,
      ...naming(language),
      words,
      given: new GivenLines(given),
      unspellable,
    });
  });
}

/** A list's spellings and notes, without the cost of its words. None if they cannot be read. */
export function readGiven(dataDir: string, id: string): GivenLines {
  const path = pathOf(dataDir, id);
  const bytes = onDisk('storage.cannotReadList', path, () => {
    const header = parseStored(firstLine(path), HEADER);
    const size = header.is === 'whole' ? header.value.givenBytes : 0;
    return succeed(size > 0 ? fs.readFileSync(path).subarray(-size) : undefined);
  });
  return new GivenLines(bytes.ok ? bytes.value : undefined);
}

/** Makes a new list of sorted words. Its name gets a number if another list has it already. */
export function addWordList(
  dataDir: string,
  details: ListDetails & InLanguage,
  words: readonly string[],
  given: GivenByWord = new Map(),
  unspellable?: Unspellable[],
): Outcome<WordListSummary> {
  const lines = { words: WordLines.from(words), given: GivenLines.from(words, given) };
  return writeWordList(dataDir, { ...details, id: newId(), ...lines, unspellable });
}

/** As `addWordList`, for a list that may be long: a game goes on while the disk takes it. */
export async function addWordListOffThread(
  dataDir: string,
  list: Omit<SavedList, 'id'>,
): Promise<Outcome<WordListSummary>> {
  const file = fileOf(dataDir, { ...list, id: newId() });
  if (!file.ok) return file;
  const { summary, parts } = file.value;
  try {
    makeFolder(folderOf(dataDir));
    await replaceFileOffThread(pathOf(dataDir, summary.id), Buffer.concat(parts), () => true);
    return succeed(summary);
  } catch (error) {
    return diskRefusal('storage.cannotSaveList', folderOf(dataDir), error);
  }
}

/** What an import skipped that was meant as a word, or as much of that as a header holds. */
export function unspellableIn(skipped: readonly Skipped[]): Unspellable[] | undefined {
  const found = UNSPELLABLE_REASONS.flatMap((reason) => {
    const examples = skipped.find((group) => group.reason === reason)?.examples ?? [];
    return [...new Set(examples.map(({ text }) => text))].map((text) => ({ text, reason }));
  });
  while (Buffer.byteLength(JSON.stringify(found)) > MAX_UNSPELLABLE_BYTES) found.pop();
  return found.length > 0 ? found : undefined;
}

export function changeWordList(
  dataDir: string,
  id: string,
  details: ListDetails,
): Outcome<WordListSummary> {
  const list = readWordList(dataDir, id);
  return list.ok ? writeWordList(dataDir, { ...list.value, ...details }) : list;
}

export function removeWordList(dataDir: string, id: string): Outcome {
  if (!isSafeId(id)) return refuse('storage.listGone');
  return onDisk('storage.cannotDeleteList', folderOf(dataDir), () => {
    fs.rmSync(pathOf(dataDir, id), { force: true });
    return succeed(undefined);
  });
}

/** Adds words that a table voted in to the one list that gathers those of its language. */
export function keepVotedWords(
  dataDir: string,
  words: readonly string[],
  language = DEFAULT_LANGUAGE,
): Outcome<WordListSummary> {
  const isNamed = language !== DEFAULT_LANGUAGE;
  const id = isNamed ? `${VOTED_LIST_ID}-${language.id}` : VOTED_LIST_ID;
  const earlier = readWordList(dataDir, id);
  if (!earlier.ok && earlier.why.code !== 'storage.listGone') return earlier;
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
  return writeWordList(dataDir, { ...list, words: WordLines.from([...all].sort()) });
}

function survey(dataDir: string): {
  lists: WordListSummary[];
  unusable: string[];
  problems: Message[];
} {
  const folder = folderOf(dataDir);
  const ids = onDisk('storage.cannotListLists', folder, () => succeed(namesIn(folder, ENDING)));
  const lists: WordListSummary[] = [];
  const unusable: string[] = [];
  for (const id of ids.ok ? ids.value.filter(isSafeId) : []) {
    const path = pathOf(dataDir, id);
    const header = onDisk('storage.cannotReadList', path, () =>
      succeed(parseStored(firstLine(path), HEADER)),
    );
    if (header.ok && header.value.is === 'whole') {
      const { name, use, favoured, wordCount, language } = header.value.value;
      lists.push({
        id,
        name: cleanText(name, MAX_LIST_NAME_LENGTH),
        use,
        favoured,
        wordCount,
        ...naming(language),
      });
    } else unusable.push(id);
  }
  lists.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return { lists, unusable, problems: ids.ok ? [] : [ids.why] };
}

function firstLine(path: string): string {
  const descriptor = fs.openSync(path, 'r');
  try {
    const start = Buffer.alloc(MAX_HEADER_BYTES);
    fs.readSync(descriptor, start);
    return start.toString('utf8', 0, start.indexOf('\n') + 1);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function writeWordList(dataDir: string, list: SavedList): Outcome<WordListSummary> {
  const file = fileOf(dataDir, list);
  if (!file.ok) return file;
  return onDisk('storage.cannotSaveList', folderOf(dataDir), () => {
    replaceFile(pathOf(dataDir, list.id), Buffer.concat(file.value.parts));
    return succeed(file.value.summary);
  });
}

function fileOf(
  dataDir: string,
  list: SavedList,
): Outcome<{ summary: WordListSummary; parts: Buffer[] }> {
  const { id, use, words, given, unspellable } = list;
  const wanted = cleanText(list.name, MAX_LIST_NAME_LENGTH);
  if (wanted === '') return refuse('storage.listUnnamed');
  const others = listWordLists(dataDir).filter((other) => other.id !== id);
  const name = unusedName(wanted, others);
  // Banned words are never offered, so they cannot be favoured.
  const header = {
    name,
    use,
    favoured: list.favoured && use !== 'ban',
    wordCount: words.length,
    ...naming(list.language),
  };
  const head = JSON.stringify({
    format: WORD_LIST_HEADER.newest,
    ...header,
    givenBytes: given.bytes.length,
    unspellable,
  });
  const parts = [Buffer.from(`${head}\n`), Buffer.from(words.text), given.bytes];
  return succeed({ summary: { id, ...header }, parts });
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
