import { createHash } from 'node:crypto';
import fs from 'node:fs';
import type { LessonRecord, PupilAttempt } from '@shared/classroom/report';
import type { Pupil } from '@shared/classroom/views';
import { isLanguageId } from '@shared/languages';
import { freeLook, knownLook } from '@shared/library/looks';
import type { Database } from '@main/storage/database';
import { isDeleted } from '@main/storage/deletions';
import { addPlayedWord, saveAttempt, saveLesson } from '@main/storage/lessons';
import { readRoster, saveRoster } from '@main/storage/rosters';
import { nextHandicap } from './choices';
import { parseJson } from './json';
import type { ReleasedFile } from './folder';
import type { FileVerdict } from './ledger';
import { CLASS, lesson1, type StoredLesson, type StoredPupil } from './schemas';

export interface SavedLesson extends StoredLesson {
  /** Who laid the words that the projector shows, latest first. */
  goodWords?: { word: string; pupilId: string }[];
}

export interface SavedClass {
  id: string;
  name: string;
  pupils: StoredPupil[];
  lessons: SavedLesson[];
}

/** A damaged file gives whichever lessons can still be read. */
export function readClass({ id, path }: ReleasedFile): {
  verdict: FileVerdict;
  saved?: SavedClass;
} {
  const text = fs.readFileSync(path, 'utf8');
  const json = parseJson(text);
  const stored = CLASS.read(json ?? piecesOf(text));
  if (stored.is !== 'whole') return { verdict: stored.is };
  const lessons = stored.value.lessons.flatMap((each) => lesson1.safeParse(each).data ?? []);
  if (!lessons.every(isInKnownLanguage)) return { verdict: 'newer' };
  const isWhole = json !== undefined && lessons.length === stored.value.lessons.length;
  return { verdict: isWhole ? 'whole' : 'damaged', saved: { ...stored.value, id, lessons } };
}

/** The releases wrote the lessons last, and began each with its id and its time. */
function piecesOf(text: string): unknown {
  const [head = '', ...lessons] = text.split(/.(?=\{"id":"\w+","startedAt")/);
  const roster = parseJson(`${head.split(',"lessons":')[0]}}`) as object | undefined;
  const parsed = lessons.map((each) => parseJson(each) ?? parseJson(each.trimEnd().slice(0, -2)));
  return { ...roster, lessons: parsed };
}

export function isInKnownLanguage({ language }: StoredLesson): boolean {
  return language === undefined || isLanguageId(language);
}

/**
 * Adds whatever the database lacks of a class. A copy of another class's file gets pupils and
 * lessons of its own, so that deleting either class leaves the other whole.
 */
export function addClass(database: Database, { id, name, pupils, lessons }: SavedClass): void {
  if (isDeleted(database, { kind: 'class', id })) return;
  const isTaken = (sql: string, otherId: string): boolean => !!database.get(sql, otherId, id);
  const ownId = (sql: string, otherId: string): string =>
    isTaken(sql, otherId)
      ? createHash('sha256').update(`${id} ${otherId}`).digest('hex').slice(0, 16)
      : otherId;

  const present = readRoster(database, id) ?? { id, name, pupils: [] };
  const pupilIds = new Map<string, string>();
  for (const pupil of pupils) {
    const own = ownId(OTHERS_PUPIL, pupil.id);
    if ([pupil.id, own].some((each) => isDeleted(database, { kind: 'person', id: each }))) continue;
    pupilIds.set(pupil.id, own);
    if (!present.pupils.some((each) => each.id === own)) present.pupils.push(pupilFrom(pupil, own));
  }
  saveRoster(database, present);

  for (const lesson of lessons) {
    const lessonId = ownId(OTHERS_LESSON, lesson.id);
    if (!database.get('SELECT 1 FROM lessons WHERE id = ?', lessonId)) {
      saveLesson(database, id, { ...lesson, id: lessonId } as LessonRecord);
    }
    for (const attempt of lesson.attempts) {
      const pupilId = pupilIds.get(attempt.pupilId);
      if (pupilId) addAttempt(database, lessonId, { ...attempt, pupilId });
    }
    addPlayed(database, { ...lesson, id: lessonId }, pupilIds);
  }
}

const OTHERS_PUPIL = 'SELECT 1 FROM pupils WHERE person_id = ? AND class_id != ?';
const OTHERS_LESSON = 'SELECT 1 FROM lessons WHERE id = ? AND class_id != ?';

function pupilFrom({ look, handicap, ...pupil }: StoredPupil, id: string): Pupil {
  const playable = nextHandicap(handicap);
  return { ...pupil, id, look: knownLook(look) ?? freeLook([], []), handicap: playable };
}

/** Tries only grow, so of two accounts of one go, the longer is the later. */
function addAttempt(database: Database, lessonId: string, attempt: PupilAttempt): void {
  const isKnown = database.get(
    `SELECT 1 FROM attempts WHERE lesson_id = ? AND key = ?
     AND json_array_length(tries) + helped >= ?`,
    ...[lessonId, attempt.key, attempt.tries.length + Number(attempt.helped)],
  );
  if (!isKnown) saveAttempt(database, lessonId, attempt);
}

/** The releases knew who had laid a word only if it was on the projector. */
function addPlayed(
  database: Database,
  { id, played, goodWords = [] }: SavedLesson,
  pupilIds: Map<string, string>,
): void {
  const sql = 'SELECT total(times) AS times FROM played_words WHERE lesson_id = ? AND word = ?';
  const lacking = played
    .map((each) => {
      const known = database.get<{ times: number }>(sql, id, each.word)?.times ?? 0;
      return { ...each, times: each.times - known };
    })
    .filter(({ times }) => times > 0);

  for (const each of lacking) {
    const times = each.times - Number(goodWords.some(({ word }) => word === each.word));
    if (times > 0) addPlayedWord(database, id, null, { ...each, times });
  }
  for (const { word, pupilId } of goodWords.toReversed()) {
    const laid = lacking.find((each) => each.word === word);
    if (laid) addPlayedWord(database, id, pupilIds.get(pupilId) ?? null, { ...laid, times: 1 });
  }
}
