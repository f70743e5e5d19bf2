import { z } from 'zod';
import { BOT_LEVELS } from './bot-levels';
import { houseRulesSchema } from './games/schemas';
import { scoreSheetSchema } from './score-sheet';

const letters = z.string().regex(/^[a-z]*$/);

const playSchema = z.object({
  word: letters,
  /** Cards shed, or points scored. */
  worth: z.int(),
});

const turnSchema = z.object({
  seat: z.int(),
  /** The row of the score sheet that the turn belongs to, from 1. */
  round: z.int(),
  /** The cards to build on, and every seat's hand, as the turn began. */
  board: letters,
  hands: z.array(letters).max(6),
  /** Null for a turn with no word. */
  played: playSchema
    .extend({
      /** Lost to a challenge. */
      refused: z.boolean(),
      /** Beyond everyday words, so perhaps new to the players. */
      uncommon: z.boolean(),
    })
    .nullable(),
  /** The best common word that was there. */
  best: playSchema.nullable(),
});

/** A finished game: what the score book keeps and the review steps through. */
export const gameRecordSchema = z.object({
  format: z.literal(1),
  id: z.string().regex(/^[\w-]{1,64}$/),
  finishedAt: z.iso.datetime(),
  tableName: z.string().max(200),
  rules: houseRulesSchema,
  players: z
    .array(z.object({ name: z.string().max(100), bot: z.enum(BOT_LEVELS).nullable() }))
    .max(6),
  /** The host stopped it before its end. */
  endedEarly: z.boolean(),
  sheet: scoreSheetSchema,
  turns: z.array(turnSchema),
});

export type ReviewTurn = z.infer<typeof turnSchema>;
export type GameRecord = z.infer<typeof gameRecordSchema>;
