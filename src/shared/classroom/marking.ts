import { languageIn } from '@shared/languages';
import { type Mark, markOf, type SpellingWord } from '@shared/languages/spelling';
import type { LessonRecord, PupilAttempt, Roster } from './report';
import type { Pupil } from './views';

// The report's arithmetic. A pupil has one standing for each word, however many goes they had.

/** `untried` was dealt and never tried, which says nothing of spelling. */
export type Standing = Mark | 'untried';
export const STANDINGS = ['first-time', 'with-help', 'not-yet', 'untried'] as const;

export type Tally = Record<Standing, number>;

/** How one pupil did with one word. */
export interface Result {
  pupil: Pupil;
  word: SpellingWord;
  standing: Standing;
  /** From all their goes, in order. */
  tries: string[];
  /** They asked for help, and did not just try again. */
  helped: boolean;
}

export interface PupilReport {
  pupil: Pupil;
  /** In the order of the report's words. */
  results: Result[];
  tally: Tally;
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
  undealt: SpellingWord[];
  tally: Tally;
}

export function reportOn({ pupils }: Roster, lesson: LessonRecord): LessonReport {
  const language = languageIn(lesson);
  const listed = new Map(lesson.list.map((entry) => [entry.word, entry]));
  const dealt = new Set(lesson.attempts.map(({ word }) => word));
  // A word outlasts its list, if the teacher changes lists during the lesson.
  const words = [...dealt]
    .sort(language.compare)
    .map((word) => listed.get(word) ?? { word, spelling: word, sentence: null });
  const rows = [...pupils]
    .sort((a, b) => a.name.localeCompare(b.name, language.tag, { numeric: true }))
    .map((pupil) => pupilReport(pupil, words, lesson.attempts));
  const results = rows.flatMap((row) => row.results);
  return {
    lesson,
    pupils: rows,
    words: words.map((word) => wordReport(word, results)),
    undealt: lesson.list.filter(({ word }) => !dealt.has(word)),
    tally: tallyOf(results),
  };
}

function pupilReport(pupil: Pupil, words: SpellingWord[], attempts: PupilAttempt[]): PupilReport {
  const own = attempts.filter(({ pupilId }) => pupilId === pupil.id);
  const results = words.flatMap((word): Result[] => {
    const goes = own.filter((go) => go.word === word.word);
    if (goes.length === 0) return [];
    const tries = goes.flatMap((go) => go.tries);
    const helped = goes.some((go) => go.helped);
    return [{ pupil, word, standing: standingAfter(goes), tries, helped }];
  });
  return { pupil, results, tally: tallyOf(results) };
}

/** A miss at the latest go is "not yet". A word that was put right later was learnt with help. */
function standingAfter(goes: PupilAttempt[]): Standing {
  const marks = goes.flatMap((go) => markOf(go) ?? []);
  if (marks.length === 0) return 'untried';
  if (marks.at(-1) === 'not-yet') return 'not-yet';
  return marks.every((mark) => mark === 'first-time') ? 'first-time' : 'with-help';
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
  for (const { standing } of results) tally[standing]++;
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

/** Those who missed more than half of what they tried. One word is too few to tell. */
export function strugglers({ pupils }: LessonReport): Pupil[] {
  return pupils
    .filter(({ tally }) => missed(tally) > Math.max(1, tally['first-time']))
    .map(({ pupil }) => pupil);
}

/** Every word that anybody missed, hardest first. */
export function missedWords({ words }: LessonReport): WordReport[] {
  // One more in the divisor keeps a single pupil's slip from outranking nine misses in ten.
  const hardness = ({ tally }: WordReport): number => missed(tally) / (tried(tally) + 1);
  return words
    .filter(({ tally }) => missed(tally) > 0)
    .sort((a, b) => hardness(b) - hardness(a) || b.tally['not-yet'] - a.tally['not-yet']);
}
