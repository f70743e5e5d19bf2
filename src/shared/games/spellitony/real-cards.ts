import { z } from 'zod';
import { type LedgerView, undoSchema } from '@shared/games/real-cards';
import { wordSchema } from '@shared/games/schemas';
import { MOST_POINTS } from './info';
import type { SpellitonyEnding } from './types';

const seat = z.int().min(0);
/** Points that are typed by hand take the place of the cards' values, and need no word. */
const score = { word: wordSchema.optional(), points: z.int().min(0).max(MOST_POINTS).optional() };

export const realSpellitonyMoveSchema = z.discriminatedUnion('kind', [
  undoSchema,
  /** Says who opens, until the first turn has been entered. */
  z.object({ kind: z.literal('set-opener'), seat }),
  z.object({ kind: z.literal('word'), ...score }),
  z.object({ kind: z.literal('no-word') }),
  /** Corrects a cell of the sheet, whose rows are counted from 0. */
  z.object({ kind: z.literal('amend'), row: z.int().min(0), seat, ...score }),
  /** A player has no cards left. */
  z.object({ kind: z.literal('out') }),
]);

export type RealSpellitonyMove = z.infer<typeof realSpellitonyMoveSchema>;

export type WrittenTurn = Omit<Extract<RealSpellitonyMove, { kind: 'word' }>, 'kind'>;

export interface RealSpellitonyView extends LedgerView {
  game: 'spellitony';
  /** Null at the end. */
  active: number | null;
  turnsPlayed: number;
  /** Every word that has stood on the table, oldest first, the present one included. */
  chain: string[];
  /** Turns in a row without a word. */
  wordlessTurns: number;
  ending: SpellitonyEnding | null;
}
