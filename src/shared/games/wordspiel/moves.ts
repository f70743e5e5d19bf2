import { z } from 'zod';
import { preferredCardsSchema, wordSchema } from '@shared/games/schemas';
import { letterTableSchema } from '@shared/rule-schemas';

export const wordSpielOptionsSchema = z.object({
  rounds: z.union([z.int().min(1).max(10), z.literal('one-each')]),
  handSize: z.int().min(5).max(12),
  swaps: z.int().min(0).max(5),
  noRepeats: z.boolean(),
  letterCounts: letterTableSchema(30),
});

export const wordSpielMoveSchema = z.discriminatedUnion('type', [
  /** Done looking at a new hand, or at a round's scores. */
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('swap'), card: z.int() }),
  z.object({
    type: z.literal('play'),
    word: wordSchema,
    /** How many of the word's letters are already on the line. Left out: the default fit. */
    overlap: z.int().min(1).optional(),
    cards: preferredCardsSchema,
  }),
  z.object({ type: z.literal('draw'), choice: z.enum(['keep', 'place']) }),
  /** A vote to score a stalled round as it is. */
  z.object({ type: z.literal('score-now') }),
]);
