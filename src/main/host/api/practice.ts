import type { ArgsOf } from '@shared/api';
import type { PRACTICE_CALLS } from '@shared/api/practice';
import type { LessonList } from '@shared/classroom/views';
import { countryFor, readyMadeId } from '@shared/library/ready-made';
import { type Outcome, succeed } from '@shared/outcome';
import { localeTag } from '@main/host-locale';
import { MAX_SPELLING_WORDS } from '@main/lexicon/spelling-list';
import { actingFor } from '@main/library/devices';
import { answerQuestion, nextQuestion, type PracticeContext } from '@main/library/practice';
import { findSpellingList } from '@main/library/spelling-lists';
import { todayOn } from '@main/runtime/clock';
import type { Caller, Practiser } from '@main/runtime/ports';
import { unguessableRandom } from '@main/runtime/tokens';
import { lastListOf, rememberList } from '@main/storage/practice';
import { latestSpellingLists } from '@main/storage/word-lists';
import type { ApiContext, Handlers } from './handlers';

/** Where a child with no list begins: most who are old enough to play can manage it. */
const FIRST_YEAR = 2;

export function practiceHandlers(context: ApiContext): Handlers<typeof PRACTICE_CALLS> {
  const { database, clock } = context;

  /** Their last, or else the family's newest, or else a ready-made one. */
  function usualList(personId: string): Outcome<LessonList> {
    const last = lastListOf(database, personId) ?? [];
    for (const id of [last, latestSpellingLists(database, MAX_SPELLING_WORDS)].flat()) {
      const list = findSpellingList(context, id);
      if (list.ok) return list;
    }
    const country = countryFor(localeTag());
    return findSpellingList(context, readyMadeId({ country, year: FIRST_YEAR, week: 1 }));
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
