import { z } from 'zod';
import type { Practice, PracticeAnswer } from '@shared/spelling/practice';
import { call, id, word } from './call';

/** In a class the room says who practises, and on which list, whatever is given here. */
const practiser = { personId: id.optional(), listId: id.optional() };

/** Practising spellings. Only a person's own devices and the host may make these calls for them. */
export const PRACTICE_CALLS = {
  /** A list that is named is remembered. With none it is their last, or else one to begin with. */
  'practice-question': call<Practice>()('guest', practiser),
  /** Answers once the try is on disk. It is safe to repeat. */
  'practice-answer': call<PracticeAnswer>()('guest', {
    ...practiser,
    questionId: z.string().regex(/^[\w-]{1,64}$/),
    word,
    /** Empty when there is only help to save. */
    tried: word,
    /** They looked at the word again, or took any other help. Look, cover, spell is not help. */
    helped: z.boolean().optional(),
  }),
};
