import { z } from 'zod';
import type { Message } from './messages';

const points = z.int();

const cellSchema = z.object({
  points,
  /** The word that scored them, in a game that scores words. */
  word: z.string().max(64).optional(),
});

const rowSchema = z.object({
  heading: z.custom<Message>().optional(),
  /** The heading in English, on the wire. An older host sends only this. */
  label: z.string().max(40).optional(),
  /** One for each seat; null until it has been played. */
  cells: z.array(cellSchema.nullable()).max(6),
  dealer: z.int().optional(),
  /** The seat that went first, in a row of turns. */
  first: z.int().optional(),
});

const correctionSchema = z.object({
  id: z.int(),
  seat: z.int(),
  points,
  note: z.string().max(400),
});

export const scoreSheetSchema = z.object({
  best: z.enum(['lowest', 'highest']),
  rows: z.array(rowSchema),
  /** The host's corrections, which the totals include. */
  corrections: z.array(correctionSchema),
  totals: z.array(points).max(6),
  /** The seats with the best total: the winners, once the game is over. Empty before any score. */
  leaders: z.array(z.int()).max(6),
  /** For each seat, the turns on which it took a hint. */
  hints: z.array(z.int()).max(6),
  /** Words that stood by a vote of the table. */
  votedWords: z.array(z.object({ seat: z.int(), word: z.string().max(64) })),
});

export type ScoreCell = z.infer<typeof cellSchema>;
export type ScoreRow = z.infer<typeof rowSchema>;
export type Correction = z.infer<typeof correctionSchema>;
export type ScoreSheet = z.infer<typeof scoreSheetSchema>;
