import type { ArgsOf } from '@shared/api';
import type { PRACTICE_CALLS } from '@shared/api/practice';
import { localDate } from '@shared/library/puzzle';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { spellingListOf } from '@main/lexicon/spelling-list';
import { actingFor } from '@main/library/devices';
import { answerQuestion, nextQuestion, type PracticeContext } from '@main/library/practice';
import type { Caller, Practiser } from '@main/runtime/ports';
import { unguessableRandom } from '@main/runtime/tokens';
import { lastListOf, rememberList } from '@main/storage/practice';
import { readWordList } from '@main/storage/word-lists';
import type { ApiContext, Handlers } from './handlers';

export function practiceHandlers(context: ApiContext): Handlers<typeof PRACTICE_CALLS> {
  const { database, lexicon, clock } = context;

  function atHome(
    { personId = '', listId }: ArgsOf<'practice-question'>,
    caller: Caller,
  ): Outcome<Practiser> {
    const person = actingFor(database, caller, personId);
    if (!person.ok) return person;
    const id = listId ?? lastListOf(database, person.value);
    if (!id) return refuse('dictation.needsList');
    const saved = readWordList(database, id);
    const list = saved.ok ? spellingListOf(saved.value, lexicon) : saved;
    if (!list.ok) return list;
    rememberList(database, person.value, id);
    return succeed({ personId: person.value, list: list.value });
  }

  function practising<Value>(
    args: ArgsOf<'practice-question'>,
    caller: Caller,
    work: (context: PracticeContext, practiser: Practiser) => Outcome<Value>,
  ): Outcome<Value> {
    const today = localDate(new Date(clock.timeOfDay()));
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
