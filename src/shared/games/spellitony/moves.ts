import { z } from 'zod';
import { preferredCardsSchema, wordSchema } from '@shared/games/schemas';

export const spellitonyMoveSchema = z.discriminatedUnion('type', [
  /** A secret opening word, or null for "none". */
  z.object({ type: z.literal('offer'), word: wordSchema.nullable() }),
  z.object({ type: z.literal('play'), word: wordSchema, cards: preferredCardsSchema }),
  z.object({ type: z.literal('discard'), card: z.int(), take: z.enum(['deck', 'face-up']) }),
  /** No word, when there is no card to take either. */
  z.object({ type: z.literal('pass') }),
]);
