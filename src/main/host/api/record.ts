import type { RECORD_CALLS } from '@shared/api/record';
import type { SCORE_BOOK_CALLS } from '@shared/api/score-book';
import { playerKeyOf } from '@shared/library/progress';
import { daysInReach } from '@shared/library/streak';
import { type Refusal, succeed } from '@shared/outcome';
import { actingFor } from '@main/library/devices';
import { spellingRecordOf } from '@main/library/spelling-record';
import type { Caller } from '@main/runtime/ports';
import { changeDiary, readDiary } from '@main/storage/diaries';
import type { ApiContext, Handlers } from './handlers';

export function recordHandlers(
  { database }: ApiContext,
  book: Handlers<typeof SCORE_BOOK_CALLS>,
): Handlers<typeof RECORD_CALLS> {
  /** Gives `work` the person's present id, if the caller may act for them. */
  function asPerson<Answer>(
    caller: Caller,
    id: string,
    work: (id: string) => Answer,
  ): Answer | Refusal {
    const person = actingFor(database, caller, id);
    return person.ok ? work(person.value) : person;
  }

  return {
    'read-diary': ({ personId, language, today, days }, caller) =>
      asPerson(caller, personId, (personId) => {
        const diary = readDiary(database, { personId, language }, days);
        return succeed({ ...diary, streakDays: daysInReach(diary.streakDays, today) });
      }),
    'change-diary': ({ personId, language, change }, caller) =>
      database.write(() =>
        asPerson(caller, personId, (personId) =>
          succeed(void changeDiary(database, { personId, language }, change)),
        ),
      ),
    'spelling-record': ({ personId }, caller) =>
      asPerson(caller, personId, (id) => spellingRecordOf(database, id)),
    'person-progress': ({ personId }, caller) =>
      asPerson(caller, personId, (id) =>
        book['player-progress']({ who: { key: playerKeyOf(id) } }, caller),
      ),
  };
}
