import { languageSchema } from '@shared/games/rule-schemas';
import type { Diary } from '@shared/library/diary';
import { dateSchema, daysSchema, diaryChangeSchema } from '@shared/library/diary-schemas';
import type { Progress } from '@shared/library/progress';
import type { SpellingRecord } from '@shared/spelling/record';
import { call, id } from './call';

const owner = { personId: id, language: languageSchema };

/** A person's own record. Only their devices and the host may make these calls for them. */
export const RECORD_CALLS = {
  /** The words, the streak's days as of `today`, the practice puzzles, and a month's at most. */
  'read-diary': call<Diary>()('guest', {
    ...owner,
    today: dateSchema,
    days: daysSchema.optional(),
  }),
  /** Answers once the change is on disk. It is safe to repeat. */
  'change-diary': call()('guest', { ...owner, change: diaryChangeSchema }),
  /** How they have done against the bots. */
  'person-progress': call<Progress>()('guest', { personId: id }),
  /** The words that they can spell, and those that they have yet to learn. */
  'spelling-record': call<SpellingRecord>()('guest', { personId: id }),
};
