import { z } from 'zod';
import { allows } from '@shared/api/call';
import { type Call, CALLS } from '@shared/api';
import { HOSTING_CALLS } from '@shared/api/hosting';
import { type Outcome, type Refusal, refuse, refuseWith } from '@shared/outcome';
import { inLocale, LOCALE_TAG } from '@main/host-locale';
import { unreadable } from '@main/net/connection';
import type { Answer, Api, Caller } from '@main/runtime/ports';
import { logFault } from '@main/storage/fault-log';
import { Answers } from './answers';
import { backupHandlers } from './backups';
import { Downloads } from './files';
import type { ApiContext, Handlers } from './handlers';
import { judgeHandlers } from './judge';
import { peopleHandlers } from './people';
import { practiceHandlers } from './practice';
import { recordHandlers } from './record';
import { scoreBookHandlers } from './score-book';
import { wordListHandlers } from './word-lists';
import { coachOf, wordHandlers } from './words';

const localeSchema = z.object({ locale: z.string().regex(LOCALE_TAG).optional() });

/** The one way in to every handler, from any socket. It checks who asks, and then what. */
export function createDispatcher(
  context: ApiContext & { dataDir: string; pageDir: string },
  hosting: Handlers<typeof HOSTING_CALLS>,
): Api['answer'] {
  const { database, dataDir, pageDir } = context;
  const downloads = new Downloads();
  const answers = new Answers();
  const coach = coachOf(context);
  const book = scoreBookHandlers(context, coach, downloads);
  const handlers: Handlers<typeof CALLS> = {
    ...wordHandlers(context, coach),
    ...judgeHandlers(context),
    ...book,
    ...wordListHandlers(context),
    ...backupHandlers(context, downloads),
    ...hosting,
    ...peopleHandlers(context),
    ...recordHandlers(context, book),
    ...practiceHandlers(context),
    'read-piece': (asked, caller) => downloads.read(asked, caller),
  };

  /** A fault here is no reason to stop the game that is running. */
  function apologise(error: unknown, { access }: Caller): Refusal {
    const details = logFault(dataDir, error);
    return access === 'guest' ? refuse('refused.hostFault') : refuseWith(details);
  }

  function run(caller: Caller, call: Call): Answer {
    const args = CALLS[call.type].args.safeParse(call);
    if (!args.success) return unreadable(args.error, 'action');
    const locale = localeSchema.safeParse(call);
    if (!locale.success) return unreadable(locale.error, 'action');
    // A table outlives the call that opens it, and must not keep that call's locale.
    const tag = call.type in HOSTING_CALLS ? undefined : locale.data.locale;
    const handler = handlers[call.type] as (args: unknown, caller: Caller) => Answer;
    try {
      // A promise passes through `read` untouched.
      const answer: Answer = inLocale(pageDir, tag, () =>
        database.read(() => handler(args.data, caller) as Outcome<unknown>),
      );
      return answer instanceof Promise ? answer.catch((error) => apologise(error, caller)) : answer;
    } catch (error) {
      return apologise(error, caller);
    }
  }

  return (caller, call) => {
    const { access, isOnce } = CALLS[call.type];
    if (!allows(caller.access, access)) {
      return refuse(caller.access === 'host' ? 'refused.localOnly' : 'refused.hostOnly');
    }
    if (access === 'guest') return run(caller, call);
    // Backing up, restoring and deleting for good cannot share a commit with other messages.
    const make = (): Promise<Outcome<unknown>> =>
      Promise.resolve().then(() => database.commit() ?? run(caller, call));
    return isOnce ? answers.to(JSON.stringify([caller.requestId, call]), make) : make();
  };
}
