import type { LanguageId } from '@shared/languages';
import { type Attempt, bareWord, type SpellingWord } from '@shared/languages/spelling';
import { dayNumber } from '@shared/dates';
import { type DatedAttempt, dueDay, type Standing, standingAfter } from '@shared/spelling/standing';
import type { Database } from './database';

// How well each person knows each word. Any change to an attempt marks its word's row as stale,
// by the schema's triggers, and only `settleStandings` works it out.

/** `wasTried`, as a condition on `attempts`. */
export const WAS_TRIED = `(tries != '[]' OR helped)`;

/** More than it takes to reach the longest rest, so earlier days would change nothing. */
const DAYS_THAT_COUNT = 10;
/** At one word in one day. Far more than a sitting has, and it bounds the cost of a save. */
const GOES_THAT_COUNT = 50;

export type AttemptRow<Shape> = Omit<Shape, 'tries' | 'helped'> & { tries: string; helped: number };

export function attemptFrom<Shape extends Attempt>(row: AttemptRow<Shape>): Shape {
  return { ...row, tries: JSON.parse(row.tries), helped: row.helped === 1 } as Shape;
}

export interface KnownWord extends Standing {
  language: LanguageId;
  /** As it was last asked, so that it can be asked again when its list has gone. */
  asked: SpellingWord;
}

type WordKey = [personId: string, language: LanguageId, word: string];

const OF_WORD = 'person_id = ?1 AND language = ?2 AND word = ?3';

/** The latest of each of the last few days on which it was tried, oldest first. */
export function latestGoes(database: Database, ...key: WordKey): DatedAttempt[] {
  const tried = `FROM attempts WHERE ${OF_WORD} AND ${WAS_TRIED}`;
  const rows = database.all<AttemptRow<DatedAttempt>>(
    `WITH RECURSIVE days (one) AS (
       SELECT max(day) ${tried}
       UNION ALL SELECT (SELECT max(day) ${tried} AND day < one) FROM days WHERE one NOT NULL
       LIMIT ${DAYS_THAT_COUNT}
     )
     SELECT word, tries, helped, day FROM days CROSS JOIN attempts
     WHERE n IN (SELECT n ${tried} AND day = one ORDER BY n DESC LIMIT ${GOES_THAT_COUNT})
     ORDER BY +n`,
    ...key,
  );
  return rows.map(attemptFrom);
}

/** From its latest go that tells: a go in a lesson leaves it to the lesson's lists. */
function lastAsked(database: Database, ...key: WordKey): string | undefined {
  return database.get<{ entry: string }>(
    `SELECT coalesce(asked, (
       SELECT value FROM (
         SELECT list FROM lessons WHERE id = attempts.lesson_id
         UNION ALL SELECT list FROM lesson_lists WHERE lesson_id = attempts.lesson_id
       ), json_each(list) WHERE value ->> 'word' = ?3
     )) AS entry
     FROM attempts WHERE ${OF_WORD} AND entry NOT NULL ORDER BY day DESC, n DESC LIMIT 1`,
    ...key,
  )?.entry;
}

/** Call it inside `write`, before any of a person's standings are read. */
export function settleStandings(database: Database, personId: string): void {
  const stale = database.all<{ language: LanguageId; word: string }>(
    'SELECT language, word FROM standings INDEXED BY stale_standings WHERE person_id = ? AND is_stale',
    personId,
  );
  for (const { language, word } of stale) {
    const key: WordKey = [personId, language, word];
    const standing = standingAfter(latestGoes(database, ...key));
    if (!standing) {
      database.run(`DELETE FROM standings WHERE ${OF_WORD}`, ...key);
      continue;
    }
    const { level, day, misses, run } = standing;
    database.run(
      `UPDATE standings SET is_stale = 0, level = ?4, day = ?5, misses = ?6, run = ?7, due = ?8,
         asked = coalesce(?9, asked)
       WHERE ${OF_WORD}`,
      ...key,
      ...[level, day, misses, run, dueDay(standing), lastAsked(database, ...key) ?? null],
    );
  }
}

export function hasStaleStandings(database: Database, personId: string): boolean {
  const sql = 'SELECT 1 FROM standings INDEXED BY stale_standings WHERE person_id = ? AND is_stale';
  return database.get(sql, personId) !== undefined;
}

function knownWords(
  database: Database,
  clause: string,
  ...values: (string | number)[]
): KnownWord[] {
  const rows = database.all<Omit<KnownWord, 'asked'> & { word: string; asked: string | null }>(
    `SELECT language, word, level, day, misses, run, asked FROM standings WHERE ${clause}`,
    ...values,
  );
  return rows.map(({ language, word, level, day, misses, run, asked }) => ({
    language,
    level,
    day,
    misses,
    run,
    asked: asked ? JSON.parse(asked) : bareWord(word),
  }));
}

/** Those that were missed come first, and then the latest. */
export function allStandings(database: Database, personId: string): KnownWord[] {
  return knownWords(database, 'person_id = ? ORDER BY misses > 0 DESC, day DESC, word', personId);
}

export function standingsOf(
  database: Database,
  personId: string,
  language: LanguageId,
  words: readonly string[],
): KnownWord[] {
  const clause = 'person_id = ? AND language = ? AND word IN (SELECT value FROM json_each(?))';
  return knownWords(database, clause, personId, language, JSON.stringify(words));
}

/** Words that were missed and then words that are due, the latest first, from whatever list. */
export function wordsOwed(
  database: Database,
  personId: string,
  language: LanguageId,
  { today, except, most }: { today: string; except: readonly string[]; most: number },
): KnownWord[] {
  const latest = (condition: string): KnownWord[] =>
    knownWords(
      database,
      `person_id = ?1 AND language = ?2 AND ${condition}
       AND word NOT IN (SELECT value FROM json_each(?4)) ORDER BY due DESC LIMIT ?5`,
      ...[personId, language, Number(dayNumber(today)), JSON.stringify(except), most],
    );
  const missed = latest('(misses > 0) = 1 AND (due <= ?3 OR run = 0)');
  return [...missed, ...latest('(misses > 0) = 0 AND due <= ?3')].slice(0, most);
}

/** Every word that any of these people has tried, and so may be asked again in practice. */
export function wordsTriedBy(
  database: Database,
  personIds: string[],
  language: LanguageId,
): string[] {
  const sql = `SELECT DISTINCT word FROM standings
    WHERE person_id IN (SELECT value FROM json_each(?)) AND language = ?`;
  const rows = database.all<{ word: string }>(sql, JSON.stringify(personIds), language);
  return rows.map(({ word }) => word);
}
