import { z } from 'zod';
import { GAME_IDS } from '@shared/games';
import { ALL_LETTERS } from '@shared/languages';
import { DIFFICULTIES, LARGEST_SEED, type PuzzleRequest } from './puzzle';
import { languageSchema } from '@shared/games/rule-schemas';
import { MAX_WORD_LENGTH } from '@shared/text';

const game = z.enum(GAME_IDS);
const language = languageSchema.optional();
const letters = z
  .string()
  .max(1000)
  .regex(new RegExp(`^[${ALL_LETTERS.join('')}]*$`));
/** More than a seat ever holds. The words that a hand spells are listed in one step. */
const LARGEST_HAND = 30;
const word = z.string().max(MAX_WORD_LENGTH);

export const puzzleRequestSchema: z.ZodType<PuzzleRequest> = z.union([
  z.object({ game, language, date: z.string().max(40) }),
  z.object({
    game,
    language,
    seed: z.int().min(0).max(LARGEST_SEED),
    difficulty: z.enum(DIFFICULTIES),
    words: z.array(word).max(1000).optional(),
  }),
  z.object({
    game,
    language,
    position: z.object({
      board: letters,
      hand: letters.max(LARGEST_HAND),
      deck: letters.optional(),
      spent: z.array(word).max(1000).optional(),
      values: z.record(letters.length(1), z.int().min(0).max(99)).optional(),
      turns: z.int().min(1).max(3).optional(),
    }),
  }),
]);
