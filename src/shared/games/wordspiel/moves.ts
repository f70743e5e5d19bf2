import { z } from 'zod';
import { preferredCardsSchema, wordSchema } from '@shared/games/schemas';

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
  /** A try at the seat's spelling word. A wrong one is accepted too, and lays nothing. */
  z.object({ type: z.literal('spell'), word: wordSchema, cards: preferredCardsSchema }),
  z.object({
    type: z.literal('draw'),
    choice: z.enum(['keep', 'place']),
    /** With `keep`: the card to turn wild, where the house allows it. */
    wild: z.int().optional(),
    /** The card to trade after the draw, in a game saved with that rule. */
    trade: z.int().optional(),
  }),
  /** A vote to score a stalled round as it is. */
  z.object({ type: z.literal('score-now') }),
]);
