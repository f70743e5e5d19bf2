import { z } from 'zod';
import { commonRulesSchema } from '@shared/rule-schemas';
import { foldWord, MAX_WORD_LENGTH } from '@shared/text';
import type { HouseRules } from '.';
import { spellitonyOptionsSchema } from './spellitony/moves';
import { wordSpielOptionsSchema } from './wordspiel/moves';

export const wordSchema = z
  .string()
  .max(MAX_WORD_LENGTH)
  .transform(foldWord)
  .pipe(z.string().regex(/^[a-z]+$/, 'a word has only the letters A to Z'));

/** Which of two equal cards to use. Left out, the host picks. */
export const preferredCardsSchema = z.array(z.int()).max(MAX_WORD_LENGTH).optional();

export const houseRulesSchema: z.ZodType<HouseRules> = z.discriminatedUnion('game', [
  commonRulesSchema.extend({ game: z.literal('wordspiel'), options: wordSpielOptionsSchema }),
  commonRulesSchema.extend({ game: z.literal('spellitony'), options: spellitonyOptionsSchema }),
]);
