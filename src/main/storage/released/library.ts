import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { isKnownGame } from '@shared/games';
import { message } from '@shared/i18n';
import { isLanguageId, languageIn } from '@shared/languages';
import { freeLook, knownLook } from '@shared/library/looks';
import { isListWord, listWordOf } from '@shared/library/list-entry';
import { type Person, personNamed, personWithId } from '@shared/library/people';
import { type Outcome, succeed } from '@shared/outcome';
import { WordLines } from '@main/lexicon/word-lines';
import type { Database } from '@main/storage/database';
import { erase } from '@main/storage/deletions';
import { GivenLines } from '@main/storage/given-lines';
import { addNotice } from '@main/storage/notices';
import { changePeople } from '@main/storage/people';
import { GAME_RECORD, saveGame } from '@main/storage/score-book';
import { readSettings, updateSettings } from '@main/storage/settings';
import { allWordsOf, readWordList, type SavedList, writeWordList } from '@main/storage/word-lists';
import { nextHandicap, nextRules } from './choices';
import type { ReleasedFile } from './folder';
import { parseJson } from './json';
import type { FileVerdict } from './ledger';
import { PEOPLE, SETTINGS, WORD_LIST_HEADER } from './schemas';

// Settings, people, word lists and finished games. Where the database has one already, it only
// gains what it lacks.

const jsonIn = ({ path }: ReleasedFile): unknown => parseJson(fs.readFileSync(path, 'utf8'));

/** A failing disk throws inside the import's transaction, so a refusal is about the content. */
const verdictOf = ({ ok }: Outcome<unknown>): FileVerdict => (ok ? 'whole' : 'damaged');

export function importSettings(database: Database, file: ReleasedFile): FileVerdict {
  const stored = SETTINGS.read(jsonIn(file));
  if (stored.is !== 'whole') return stored.is;
  const { lastGame = '', rules, window, seating, setAsideAs } = stored.value;
  if (setAsideAs) {
    addNotice(database, message('storage.damaged', { kind: 'settings', path: setAsideAs }));
  }

  const present = readSettings(database);
  // The rules of a game that only a newer Wordtable has are carried along as they are.
  const sound = Object.entries(rules).flatMap(([game, each]) => {
    const next = nextRules(each);
    return next.is === 'damaged' ? [] : [[game, next.is === 'whole' ? next.value : each]];
  });
  updateSettings(database, {
    lastGame: present.lastGame ?? (isKnownGame(lastGame) ? lastGame : undefined),
    rules: { ...Object.fromEntries(sound), ...present.rules },
    window: present.window ?? window,
    seating:
      present.seating === undefined ? seating && { ...seating, hosting: null } : present.seating,
  });
  return sound.length < Object.keys(rules).length ? 'damaged' : 'whole';
}

export function importPeople(database: Database, file: ReleasedFile): FileVerdict {
  const stored = PEOPLE.read(jsonIn(file));
  if (stored.is !== 'whole') return stored.is;
  const people = stored.value.people.map(({ spellings, look, handicaps, ...person }) => ({
    ...person,
    formerNames: spellings,
    look: knownLook(look) ?? freeLook([], []),
    ...(handicaps && { handicaps: playable(handicaps) }),
  }));
  return verdictOf(changePeople(database, (present) => succeed(joined(present, people))));
}

/** A release that runs after the import knows nobody, and so gives a known name a new id. */
function joined(present: Person[], people: Person[]): Person[] {
  const all = [...present];
  for (const person of people) {
    if (personWithId(all, person.id)) continue;
    const namesake = personNamed(present, person.name);
    if (namesake) namesake.mergedIds.push(person.id, ...person.mergedIds);
    else all.push(person);
  }
  return all;
}

function playable(handicaps: Record<string, object>): Person['handicaps'] {
  const checked = Object.entries(handicaps).flatMap(([game, stored]) => {
    const handicap = nextHandicap(stored, game);
    return handicap ? [[game, handicap] as const] : [];
  });
  return Object.fromEntries(checked);
}

export function importWordList(database: Database, { id, path }: ReleasedFile): FileVerdict {
  const bytes = fs.readFileSync(path);
  const bodyStart = bytes.indexOf('\n') + 1;
  const header = WORD_LIST_HEADER.read(parseJson(bytes.toString('utf8', 0, bodyStart)));
  if (header.is !== 'whole') return header.is;
  const { wordCount, givenBytes, language, ...details } = header.value;
  if (language !== undefined && !isLanguageId(language)) return 'newer';

  const bodyEnd = bytes.length - givenBytes;
  const body = bytes.toString('utf8', bodyStart, bodyEnd);
  const given = bytes.subarray(bodyEnd);
  const words = new WordLines(body.slice(0, body.lastIndexOf('\n') + 1));
  const stray = new RegExp(`[^${languageIn({ language }).alphabet.join('')}\\n]`);
  if (wordCount !== words.length || stray.test(body) || !isUtf8(given) || given.includes(0)) {
    return 'damaged';
  }

  const list = withApostropheWords({
    ...details,
    id,
    language,
    words,
    given: new GivenLines(given),
  });
  const present = readWordList(database, id);
  return verdictOf(writeWordList(database, present.ok ? withWordsOf(present.value, list) : list));
}

/** A release remembered *don't* only as something that it had left out. */
function withApostropheWords(list: SavedList): SavedList {
  const language = languageIn(list);
  const words = new Set<string>();
  const unspellable: SavedList['unspellable'] = [];
  let { given } = list;
  for (const leftOut of list.unspellable ?? []) {
    const word = listWordOf(leftOut.text, language);
    if (leftOut.reason === 'apostrophe' && isListWord(word, language)) {
      words.add(word);
      if (leftOut.text !== word) given = given.with(word, { spelling: leftOut.text });
    } else {
      unspellable.push(leftOut);
    }
  }
  return words.size > 0 ? { ...list, apostropheWords: [...words], given, unspellable } : list;
}

/** The list of voted words has the same id in every folder. */
function withWordsOf(present: SavedList, other: SavedList): SavedList {
  const words = [...new Set([...allWordsOf(present), ...allWordsOf(other)])].sort();
  const given = GivenLines.from(words, {
    get: (word) => present.given.get(word) ?? other.given.get(word),
  });
  return { ...present, words: WordLines.from(words), apostropheWords: undefined, given };
}

export function importRecord(database: Database, file: ReleasedFile): FileVerdict {
  const stored = GAME_RECORD.read(jsonIn(file));
  if (stored.is !== 'whole') return stored.is;
  if (hasMatch(database, file.id)) return 'whole';
  // A file that was copied under another name is known by that name.
  return verdictOf(saveGame(database, { ...stored.value, id: file.id }));
}

export function importDeletion(database: Database, { id, path }: ReleasedFile): FileVerdict {
  // The releases listed a game whose file had been put back beside its marker.
  if (!fs.existsSync(path.replace(/deleted$/, 'json'))) erase(database, { kind: 'match', id });
  return 'whole';
}

export function hasMatch(database: Database, id: string): boolean {
  return database.get('SELECT 1 FROM matches WHERE id = ?', id) !== undefined;
}
