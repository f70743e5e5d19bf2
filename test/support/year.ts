import { succeed } from '@shared/outcome';
import type { Database } from '@main/storage/database';
import { saveAttempt, saveLesson } from '@main/storage/lessons';
import { saveRoster } from '@main/storage/rosters';
import { valueOf } from './outcomes';

export const LOOK = { colour: 'red', picture: 'fox' } as never;
const WORDS = ['separate', 'island', 'friend', 'reign', 'caught', 'rhythm', 'weird', 'queue'];

/** Adds lessons to the class Oak, whose pupils are `pupil-0` and so on. */
export function teach(database: Database, { from = 0, lessons = 1, pupils = 10, words = 10 }) {
  const roster = Array.from({ length: pupils }, (_, n) => ({
    id: `pupil-${n}`,
    name: n === 0 ? 'Zephyrine' : `Pupil ${n}`,
    look: LOOK,
  }));
  const written = database.write(() => {
    saveRoster(database, { id: 'oak', name: 'Oak', pupils: roster });
    for (let n = from; n < from + lessons; n++) {
      const id = `lesson-${String(n).padStart(9, '0')}`;
      const startedAt = new Date(Date.UTC(2026, 0, n)).toISOString();
      saveLesson(database, 'oak', { id, startedAt, listName: 'Week 1', list: [] });
      for (const { id: pupilId } of roster) {
        for (let at = 0; at < words; at++) {
          const word = WORDS[at % WORDS.length]!;
          const attempt = { key: `${id}/${at}/${pupilId}`, pupilId, word, tries: [word] };
          saveAttempt(database, id, { ...attempt, at: 'table', helped: false });
        }
      }
    }
    return succeed(undefined);
  });
  valueOf(written);
}

export function count(database: Database, rows: string) {
  return database.get<{ n: number }>(`SELECT count(*) AS n FROM ${rows}`)!.n;
}
