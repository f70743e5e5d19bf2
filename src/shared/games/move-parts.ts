import { z } from 'zod';
import { foldWord, MAX_WORD_LENGTH } from '@shared/text';

export const wordSchema = z
  .string()
  .max(MAX_WORD_LENGTH)
  .transform(foldWord)
  .pipe(z.string().regex(/^[a-z]+$/, 'a word has only the letters A to Z'));

/** Which of two equal cards to use. Left out, the host picks. */
export const preferredCardsSchema = z.array(z.int()).max(MAX_WORD_LENGTH).optional();
