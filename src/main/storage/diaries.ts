import { LANGUAGE_IDS, type LanguageId } from '@shared/languages';
import {
  changed,
  type Days,
  type Diary,
  type DiaryChange,
  type DiaryEntry,
  EMPTY_DIARY,
  isEmptyDiary,
  type Slot,
  slotsOf,
} from '@shared/library/diary';
import type { Database } from './database';

/** In each language: four years of both games' puzzles, or all that two pages can hold. */
export const MAX_KEPT_PLAYS = 3000;

export interface DiaryKey {
  personId: string;
  language: LanguageId;
}

const ALL_DAYS: Days = { from: '0000-01-01', to: '9999-12-31' };
const OWN = 'person_id = ?1 AND language = ?2';

/** With the practice puzzles, and the daily ones of those days. */
export function readDiary(database: Database, key: DiaryKey, days?: Days): Diary {
  return {
    ...withoutPlays(database, key),
    plays: [
      ...readPlays(database, key, `date = ''`),
      ...(days ? readPlays(database, key, 'date BETWEEN ?3 AND ?4', days.from, days.to) : []),
    ],
  };
}

/** Reads and writes only what the change is about. Call it inside a `write`. */
export function changeDiary(database: Database, key: DiaryKey, change: DiaryChange): void {
  const { personId, language } = key;
  const inSlot = ({ game, date = '' }: Slot): DiaryEntry[] =>
    readPlays(database, key, 'date = ?3 AND game = ?4', date, game);
  const before = { ...withoutPlays(database, key), plays: slotsOf(change).flatMap(inSlot) };
  const { words, done, streakDays, plays } = changed(before, change);

  if (words !== before.words || streakDays !== before.streakDays) {
    const parts = [words, done, streakDays].map((part) => JSON.stringify(part));
    database.run('REPLACE INTO diaries VALUES (?, ?, ?, ?, ?)', personId, language, ...parts);
  }
  for (const play of plays.filter((each) => !before.plays.includes(each)).reverse()) {
    const { game, date = '' } = play.puzzle;
    database.run(
      'REPLACE INTO puzzle_plays (person_id, language, date, game, entry) VALUES (?, ?, ?, ?, ?)',
      ...[personId, language, date, game, JSON.stringify(play)],
    );
  }
  if (plays.length <= before.plays.length) return;
  database.run(
    `DELETE FROM puzzle_plays WHERE n IN (
       SELECT n FROM puzzle_plays WHERE ${OWN} ORDER BY n DESC LIMIT -1 OFFSET ?3)`,
    ...[personId, language, MAX_KEPT_PLAYS],
  );
}

/** For a merge, inside its `write`. */
export function moveDiaries(database: Database, keptId: string, goneId: string): void {
  for (const language of LANGUAGE_IDS) {
    const diary = readDiary(database, { personId: goneId, language }, ALL_DAYS);
    if (isEmptyDiary(diary)) continue;
    changeDiary(database, { personId: keptId, language }, { kind: 'take-in', diary });
  }
  database.run('DELETE FROM diaries WHERE person_id = ?', goneId);
  database.run('DELETE FROM puzzle_plays WHERE person_id = ?', goneId);
}

function withoutPlays(database: Database, { personId, language }: DiaryKey): Diary {
  const sql = `SELECT words, done, streak_days AS days FROM diaries WHERE ${OWN}`;
  const row = database.get<Record<'words' | 'done' | 'days', string>>(sql, personId, language);
  if (!row) return EMPTY_DIARY;
  const [words, done, streakDays] = [row.words, row.done, row.days].map((json) => JSON.parse(json));
  return { words, done, streakDays, plays: [] };
}

function readPlays(
  database: Database,
  { personId, language }: DiaryKey,
  condition: string,
  ...values: string[]
): DiaryEntry[] {
  const sql = `SELECT entry FROM puzzle_plays WHERE ${OWN} AND ${condition} ORDER BY n DESC`;
  const rows = database.all<{ entry: string }>(sql, personId, language, ...values);
  return rows.map(({ entry }) => JSON.parse(entry));
}
