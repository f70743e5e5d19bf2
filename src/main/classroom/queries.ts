import type { InLanguage } from '@shared/languages';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { TeacherQuery } from '@shared/classroom/actions';
import { missedBy, reportOn } from '@shared/classroom/marking';
import type { LessonRecord, Roster } from '@shared/classroom/report';
import { MAX_LIST_NAME_LENGTH, type WordListSummary } from '@shared/languages/words';
import type { RoomAnswers } from '@shared/protocol';
import { cleanText } from '@shared/text';
import type { Database } from '@main/storage/database';
import { listLessons, readLesson } from '@main/storage/lessons';
import { readRoster } from '@main/storage/rosters';
import { addWordList, listWordLists, readWordList } from '@main/storage/word-lists';
import type { Context } from './state';

type QueryOf<Type> = Extract<TeacherQuery, { type: Type }>;

/** In characters. A year of lessons in one message is more than a socket may leave unsent. */
const BATCH_SIZE = 400_000;

/** The report, and what the teacher makes from it. Nothing here changes the room. */
export function answerQuery(
  context: Context,
  query: TeacherQuery,
): Outcome<RoomAnswers[TeacherQuery['type']]> {
  const { database } = context;
  const roster = readRoster(database, query.classId);
  if (!roster) return refuse('storage.classGone');
  switch (query.type) {
    case 'class-lessons':
      return succeed(listLessons(database, roster.id));
    case 'class-record':
      return succeed({ ...roster, lessons: lessonsAskedFor(context, query) });
    case 'list-missed-words':
      return listMissedWords(database, roster, query);
  }
}

/** The latest that match: as many as fit in a message, and at least one if there are any. */
function lessonsAskedFor(
  { database, state }: Context,
  query: QueryOf<'class-record'>,
): LessonRecord[] {
  const only = query.thisLesson ? state.lesson.id : query.lessonId;
  const ids = listLessons(database, query.classId).map(({ id }) => id);
  const end = query.before === undefined ? ids.length : Math.max(0, ids.indexOf(query.before));
  const wanted = ids.slice(0, end).filter((id) => only === undefined || id === only);
  const batch: LessonRecord[] = [];
  let size = 0;
  for (const id of wanted.reverse()) {
    const lesson = readLesson(database, id);
    if (!lesson) continue;
    size += JSON.stringify(lesson).length;
    if (size > BATCH_SIZE && batch.length > 0) break;
    batch.unshift(lesson);
  }
  return batch;
}

function listMissedWords(
  database: Database,
  roster: Roster,
  {
    lessonId,
    name,
    pupilIds = roster.pupils.map(({ id }) => id),
    except = [],
  }: QueryOf<'list-missed-words'>,
): Outcome<WordListSummary> {
  const isOwn = listLessons(database, roster.id).some(({ id }) => id === lessonId);
  const lesson = isOwn && readLesson(database, lessonId);
  if (!lesson) return refuse('report.lessonGone');
  const entries = missedBy(reportOn(roster, lesson), pupilIds)
    .map(({ word }) => word)
    .filter(({ word }) => !except.includes(word));
  if (entries.length === 0) return refuse('report.nothingMissed');

  const words = entries.map(({ word }) => word).sort();
  const { language } = lesson;
  const made = madeAlready(database, { name, language }, words);
  if (made) return succeed(made);
  const given = entries.map(
    ({ word, spelling, sentence, ownClue }) =>
      [
        word,
        { ...(spelling !== word && { spelling }), ...(sentence && { note: sentence }), ownClue },
      ] as const,
  );
  return addWordList(
    database,
    { name, use: 'add', favoured: true, language },
    words,
    new Map(given),
  );
}

/** A second press, or a request that was sent again, gives the same list. Its name may be numbered. */
function madeAlready(
  database: Database,
  { name, language }: InLanguage & { name: string },
  words: string[],
): WordListSummary | undefined {
  // A long name is cut to make room for its number.
  const stem = cleanText(name, MAX_LIST_NAME_LENGTH - ' (99)'.length);
  return listWordLists(database).find((list) => {
    if (!list.name.startsWith(stem) || list.wordCount !== words.length) return false;
    if (list.language !== language) return false;
    const saved = readWordList(database, list.id);
    return saved.ok && [...saved.value.words].join() === words.join();
  });
}
