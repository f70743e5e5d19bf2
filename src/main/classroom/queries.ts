import type { InLanguage } from '@shared/languages';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import type { TeacherQuery } from '@shared/classroom/actions';
import { missedWords, reportOn } from '@shared/classroom/marking';
import { type ClassRecord, type LessonRecord, withLesson } from '@shared/classroom/report';
import type { WordListSummary } from '@shared/languages/words';
import { readClass } from '@main/storage/classes';
import { addWordList, listWordLists, readWordList } from '@main/storage/word-lists';
import type { Context } from './state';

type Source = Pick<Context, 'dataDir'> & {
  state: Pick<Context['state'], 'class' | 'pupils' | 'lesson'>;
};

/** In characters. A year of lessons in one message is more than a socket may leave unsent. */
const BATCH_SIZE = 400_000;

/** The report, and what the teacher makes from it. Nothing here changes the room. */
export function answerQuery(
  source: Source,
  query: TeacherQuery,
): Outcome<ClassRecord | WordListSummary> {
  if (query.type === 'list-missed-words') return listMissedWords(source, query);
  const { state } = source;
  if (query.thisLesson && state.class?.id === query.classId) {
    return succeed(withLesson({ ...state.class, pupils: state.pupils }, [], state.lesson));
  }
  const record = classRecord(source, query.classId);
  if (!record.ok) return record;
  return succeed({ ...record.value, lessons: batchOf(record.value.lessons, query.before) });
}

/** The latest lessons before that one: as many as fit, and at least one if there are any. */
function batchOf(lessons: LessonRecord[], before?: string): LessonRecord[] {
  const end = before === undefined ? lessons.length : lessons.findIndex(({ id }) => id === before);
  const batch: LessonRecord[] = [];
  let size = 0;
  for (const lesson of lessons.slice(0, Math.max(0, end)).reverse()) {
    size += JSON.stringify(lesson).length;
    if (size > BATCH_SIZE && batch.length > 0) break;
    batch.unshift(lesson);
  }
  return batch;
}

/** The class's file lags behind the lesson under way, so that comes from the room. */
function classRecord({ dataDir, state }: Source, classId: string): Outcome<ClassRecord> {
  const saved = readClass(dataDir, classId);
  if (state.class?.id !== classId) return saved;
  if (!saved.ok && saved.why.code !== 'storage.classGone') return saved;
  const earlier = saved.ok ? saved.value.lessons : [];
  return succeed(withLesson({ ...state.class, pupils: state.pupils }, earlier, state.lesson));
}

function listMissedWords(
  source: Source,
  { classId, lessonId, name, except = [] }: Extract<TeacherQuery, { type: 'list-missed-words' }>,
): Outcome<WordListSummary> {
  const record = classRecord(source, classId);
  if (!record.ok) return record;
  const lesson = record.value.lessons.find(({ id }) => id === lessonId);
  if (!lesson) return refuse('report.lessonGone');
  const entries = missedWords(reportOn(record.value, lesson))
    .map(({ word }) => word)
    .filter(({ word }) => !except.includes(word));
  if (entries.length === 0) return refuse('report.nothingMissed');

  const { dataDir } = source;
  const words = entries.map(({ word }) => word).sort();
  const { language } = lesson;
  const made = madeAlready(dataDir, { name, language }, words);
  if (made) return succeed(made);
  const given = entries.map(
    ({ word, spelling, sentence }) =>
      [
        word,
        { ...(spelling !== word && { spelling }), ...(sentence && { note: sentence }) },
      ] as const,
  );
  return addWordList(
    dataDir,
    { name, use: 'add', favoured: true, language },
    words,
    new Map(given),
  );
}

/** A second press, or a request that was sent again, gives the same list. Its name may be numbered. */
function madeAlready(
  dataDir: string,
  { name, language }: InLanguage & { name: string },
  words: string[],
): WordListSummary | undefined {
  return listWordLists(dataDir).find((list) => {
    if (!list.name.startsWith(name) || list.wordCount !== words.length) return false;
    if (list.language !== language) return false;
    const saved = readWordList(dataDir, list.id);
    return saved.ok && [...saved.value.words].join() === words.join();
  });
}
