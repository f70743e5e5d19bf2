import type { ArgsOf } from '@shared/api';
import type { PRACTICE_CALLS } from '@shared/api/practice';
import type { LessonList } from '@shared/classroom/views';
import { type Outcome, succeed } from '@shared/outcome';
import { firstListId } from '@shared/spelling/first-list';
import { localeTag } from '@main/host-locale';
import { actingFor } from '@main/library/devices';
import { answerQuestion, nextQuestion, type PracticeContext } from '@main/library/practice';
import { findSpellingList } from '@main/library/spelling-lists';
import { todayOn } from '@main/runtime/clock';
import type { Caller, Practiser } from '@main/runtime/ports';
import { unguessableRandom } from '@main/runtime/tokens';
import { lastListOf, rememberList } from '@main/storage/practice';
import { listWordLists } from '@main/storage/word-lists';
import type { ApiContext, Handlers } from './handlers';

export function practiceHandlers(context: ApiContext): Handlers<typeof PRACTICE_CALLS> {
  const { database, clock } = context;

  function usualList(personId: string): Outcome<LessonList> {
    const lastId = lastListOf(database, personId);
    const last = lastId === undefined ? undefined : findSpellingList(context, lastId);
    if (last?.ok) return last;
    return findSpellingList(context, firstListId(listWordLists(database), localeTag()));
  }

  function atHome(
    { personId = '', listId }: ArgsOf<'practice-question'>,
    caller: Caller,
  ): Outcome<Practiser> {
    const person = actingFor(database, caller, personId);
    if (!person.ok) return person;
    const list = listId ? findSpellingList(context, listId) : usualList(person.value);
    if (!list.ok) return list;
    rememberList(database, person.value, list.value.id);
    return succeed({ personId: person.value, list: list.value });
  }

  function practising<Value>(
    args: ArgsOf<'practice-question'>,
    caller: Caller,
    work: (context: PracticeContext, practiser: Practiser) => Outcome<Value>,
  ): Outcome<Value> {
    const today = todayOn(clock);
    return database.write(() => {
      const practiser = caller.pupil ? succeed(caller.pupil) : atHome(args, caller);
      if (!practiser.ok) return practiser;
      return work({ database, today, random: unguessableRandom() }, practiser.value);
    });
  }

  return {
    'practice-question': (args, caller) =>
      practising(args, caller, (context, practiser) => succeed(nextQuestion(context, practiser))),
    'practice-answer': (args, caller) =>
      practising(args, caller, (context, practiser) => answerQuestion(context, practiser, args)),
  };
}
