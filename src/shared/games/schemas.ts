import { z } from 'zod';
import { ALPHABET, type LetterTable } from '@shared/cards';
import { commonRulesSchema } from '@shared/rule-schemas';
import { foldWord, MAX_WORD_LENGTH } from '@shared/text';
import { GAME_IDS, GAMES, type HouseRules } from '.';

export const wordSchema = z
  .string()
  .max(MAX_WORD_LENGTH)
  .transform(foldWord)
  .pipe(z.string().regex(/^[a-z]+$/, 'a word has only the letters A to Z'));

/** Which of two equal cards to use. Left out, the host picks. */
export const preferredCardsSchema = z.array(z.int()).max(MAX_WORD_LENGTH).optional();

function letterTableSchema(most: number): z.ZodType<LetterTable> {
  return z.record(z.enum(ALPHABET), z.int().min(0).max(most));
}

const tools = { z, letterTableSchema };
export type SchemaTools = typeof tools;

const rulesOfEach: z.ZodObject[] = GAME_IDS.map((id) =>
  commonRulesSchema.extend({ game: z.literal(id), options: GAMES[id].optionsSchema(tools) }),
);

// TypeScript cannot see that there is a game, nor that each has its own options.
export const houseRulesSchema = z.discriminatedUnion(
  'game',
  rulesOfEach as [z.ZodObject],
) as z.ZodType as z.ZodType<HouseRules>;
