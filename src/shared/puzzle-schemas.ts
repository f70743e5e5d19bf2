import { z } from 'zod';
import { ALPHABET } from './cards';
import { GAME_IDS } from './games';
import { DIFFICULTIES, LARGEST_SEED, type PuzzleRequest } from './puzzle';
import { MAX_WORD_LENGTH } from './text';

const game = z.enum(GAME_IDS);
const letters = z
  .string()
  .max(1000)
  .regex(/^[a-z]*$/);
/** More than a seat ever holds. The words that a hand spells are listed in one step. */
const LARGEST_HAND = 30;
const word = z.string().max(MAX_WORD_LENGTH);

export const puzzleRequestSchema: z.ZodType<PuzzleRequest> = z.union([
  z.object({ game, date: z.string().max(40) }),
  z.object({
    game,
    seed: z.int().min(0).max(LARGEST_SEED),
    difficulty: z.enum(DIFFICULTIES),
    words: z.array(word).max(1000).optional(),
  }),
  z.object({
    game,
    position: z.object({
      board: letters,
      hand: letters.max(LARGEST_HAND),
      deck: letters.optional(),
      spent: z.array(word).max(1000).optional(),
      values: z.record(z.enum(ALPHABET), z.int().min(0).max(99)).optional(),
      turns: z.int().min(1).max(3).optional(),
    }),
  }),
]);
