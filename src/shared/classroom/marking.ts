import { languageIn } from '@shared/languages';
import { type Mark, markAfter, wasTried } from '@shared/languages/marks';
import { bareWord, type SpellingWord } from '@shared/languages/spelling';
import { itemAt, sum } from '@shared/lists';
import type { GroupList, LessonRecord, PupilAttempt, Roster } from './report';
import type { Pupil } from './views';

// The report's arithmetic. A pupil has one mark for each word, however many goes they had.

export type Tally = Record<Mark, number>;

/** How one pupil did with one word. */
export interface Result {
  pupil: Pupil;
  word: SpellingWord;
  mark: Mark;
  /** From all their goes, in order. */
  tries: string[];
  /** They asked for help, and did not just try again. */
  helped: boolean;
  /** Their goes at it, but for those that they left untried. */
  attempts: number;
}

export interface PupilReport {
  pupil: Pupil;
  /** The list that they had. */
  listName: string;
  /** In alphabetical order. */
  results: Result[];
  tally: Tally;
  attempts: number;
}

/** The pupils who shared a list. */
export interface ListReport {
  name: string;
  pupils: PupilReport[];
  /** Those that any of them was dealt, in alphabetical order. */
  words: SpellingWord[];
  undealt: SpellingWord[];
}

export interface WordReport {
  word: SpellingWord;
  tally: Tally;
  /** Commonest first, each with how many pupils wrote it. */
  misspellings: { text: string; pupils: number }[];
}

export interface LessonReport {
  lesson: LessonRecord;
  /** The whole class, by name. */
  pupils: PupilReport[];
  /** Those that anybody was dealt, in alphabetical order. */
  words: WordReport[];
  /** Those whose pupils have any result. */
  lists: ListReport[];
  tally: Tally;
}

/** The lesson's own, which is everybody else's, and then the groups'. */
export function listsOf({ listName, list, groupLists = [] }: LessonRecord): GroupList[] {
  return [{ name: listName, words: list, pupilIds: [] }, ...groupLists];
}

export function reportOn({ pupils }: Roster, lesson: LessonRecord): LessonReport {
  const language = languageIn(lesson);
  const lists = listsOf(lesson);
  const listed = new Map(lists.flatMap(({ words }) => words).map((each) => [each.word, each]));
  // A word outlasts its list, if the teacher changes lists during the lesson.
  const words = [...new Set(lesson.attempts.map(({ word }) => word))]
    .sort(language.compare)
    .map((word) => listed.get(word) ?? bareWord(word));

  const listOf = ({ id }: Pupil): GroupList =>
    lists.find(({ pupilIds }) => pupilIds.includes(id)) ?? itemAt(lists, 0);
  const rows = [...pupils]
    .sort((a, b) => a.name.localeCompare(b.name, language.tag, { numeric: true }))
    .map((pupil) => pupilReport(pupil, listOf(pupil).name, words, lesson.attempts));
  const results = rows.flatMap((row) => row.results);
  return {
    lesson,
    pupils: rows,
    words: words.map((word) => wordReport(word, results)),
    lists: lists
      .map((list) => {
        const own = rows.filter(({ pupil }) => listOf(pupil) === list);
        return listReport(list, own, words, lesson.attempts);
      })
      .filter((list) => list.pupils.some((row) => row.results.length > 0)),
    tally: tallyOf(results),
  };
}

function pupilReport(
  pupil: Pupil,
  listName: string,
  words: SpellingWord[],
  all: PupilAttempt[],
): PupilReport {
  const own = all.filter(({ pupilId }) => pupilId === pupil.id);
  const results = words.flatMap((word): Result[] => {
    const goes = own.filter((go) => go.word === word.word);
    if (goes.length === 0) return [];
    const tries = goes.flatMap((go) => go.tries);
    const helped = goes.some((go) => go.helped);
    const attempts = goes.filter(wasTried).length;
    return [{ pupil, word, mark: markAfter(goes), tries, helped, attempts }];
  });
  const attempts = sum(results.map((result) => result.attempts));
  return { pupil, listName, results, tally: tallyOf(results), attempts };
}

function listReport(
  list: GroupList,
  pupils: PupilReport[],
  words: SpellingWord[],
  attempts: PupilAttempt[],
): ListReport {
  const pupilIds = new Set(pupils.map(({ pupil }) => pupil.id));
  const listed = new Set(list.words.map(({ word }) => word));
  // Practice brings each pupil old words of her own, which as columns would be nearly empty.
  const dealt = new Set(
    attempts
      .filter(({ pupilId }) => pupilIds.has(pupilId))
      .filter(({ word, at }) => listed.has(word) || at !== 'practice')
      .map(({ word }) => word),
  );
  return {
    name: list.name,
    pupils,
    words: words.filter(({ word }) => dealt.has(word)),
    undealt: list.words.filter(({ word }) => !dealt.has(word)),
  };
}

function wordReport(word: SpellingWord, all: Result[]): WordReport {
  const results = all.filter((result) => result.word === word);
  const counts = new Map<string, number>();
  for (const text of results.flatMap(misspellingsIn)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const misspellings = [...counts]
    .map(([text, pupils]) => ({ text, pupils }))
    .sort((a, b) => b.pupils - a.pupils || a.text.localeCompare(b.text));
  return { word, tally: tallyOf(results), misspellings };
}

function tallyOf(results: Result[]): Tally {
  const tally: Tally = { 'first-time': 0, 'with-help': 0, 'not-yet': 0, untried: 0 };
  for (const { mark } of results) tally[mark]++;
  return tally;
}

/** Each wrong spelling once. */
export function misspellingsIn({ word, tries }: Result): string[] {
  return [...new Set(tries)].filter((tried) => tried !== word.word);
}

export function missed(tally: Tally): number {
  return tally['with-help'] + tally['not-yet'];
}

export function tried(tally: Tally): number {
  return tally['first-time'] + missed(tally);
}

/** The share of what was tried that was right first time. Null if nothing was. */
export function firstTimeShare(tally: Tally): number | null {
  return tried(tally) > 0 ? tally['first-time'] / tried(tally) : null;
}

/** In points, to the last of these lessons from the latest before it in which a word was tried. */
export function changeOver(tallies: Tally[]): number | null {
  const shares = tallies.map(firstTimeShare);
  const now = shares.pop() ?? null;
  const before = shares.filter((share) => share !== null).pop();
  if (now === null || before === undefined) return null;
  return Math.round(now * 100) - Math.round(before * 100);
}

/** Why a pupil may need the teacher, gravest first. Each is named after the mark that shows it. */
const CONCERNS = ['not-yet', 'untried', 'with-help'] as const;

export type Concern = (typeof CONCERNS)[number];

/** One word is too few to tell. */
function concernOf(tally: Tally): Concern | null {
  const isMost = (part: number, rest: number): boolean => part > Math.max(1, rest);
  if (isMost(tally['not-yet'], spelled(tally))) return 'not-yet';
  if (isMost(tally.untried, tried(tally))) return 'untried';
  return isMost(missed(tally), tally['first-time']) ? 'with-help' : null;
}

function spelled(tally: Tally): number {
  return tally['first-time'] + tally['with-help'];
}

/** Those who may need the teacher, each once. Whoever spelled the least of their words is first. */
export function concernsIn({ pupils }: LessonReport): { concern: Concern; pupils: Pupil[] }[] {
  const share = ({ tally, results }: PupilReport): number => spelled(tally) / results.length;
  return CONCERNS.map((concern) => ({
    concern,
    pupils: pupils
      .filter(({ tally }) => concernOf(tally) === concern)
      .sort((a, b) => share(a) - share(b) || b.tally.untried - a.tally.untried)
      .map(({ pupil }) => pupil),
  })).filter((each) => each.pupils.length > 0);
}

/** Every word that anybody missed, hardest first. */
export function missedWords({ words }: Pick<LessonReport, 'words'>): WordReport[] {
  // One more in the divisor keeps a single pupil's slip from outranking nine misses in ten.
  const hardness = ({ tally }: WordReport): number => missed(tally) / (tried(tally) + 1);
  return words
    .filter(({ tally }) => missed(tally) > 0)
    .sort((a, b) => hardness(b) - hardness(a) || b.tally['not-yet'] - a.tally['not-yet']);
}

/** As if these pupils were the whole class. */
export function missedBy({ pupils, words }: LessonReport, pupilIds: string[]): WordReport[] {
  const results = pupils
    .filter(({ pupil }) => pupilIds.includes(pupil.id))
    .flatMap((row) => row.results);
  return missedWords({ words: words.map(({ word }) => wordReport(word, results)) });
}
