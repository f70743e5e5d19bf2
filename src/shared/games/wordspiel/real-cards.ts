import { z } from 'zod';
import { MAX_SEATS } from '@shared/games/house-rules';
import { type LedgerView, undoSchema } from '@shared/games/real-cards';
import { MOST_CARDS_LEFT } from './info';

const seat = z.int().min(0);
const cards = z.int().min(0).max(MOST_CARDS_LEFT);

export const realWordSpielMoveSchema = z.discriminatedUnion('kind', [
  undoSchema,
  /** Says who deals first, until the first round has begun. */
  z.object({ kind: z.literal('set-dealer'), seat }),
  /** The cards are dealt, and the timer starts for the dealer's left. */
  z.object({ kind: z.literal('begin') }),
  z.object({ kind: z.literal('end-turn') }),
  /** Starts a full timer for any seat, the present one included. */
  z.object({ kind: z.literal('give-turn'), seat }),
  /** Stops the timer while the cards are counted. */
  z.object({ kind: z.literal('end-round') }),
  /** Saves the counts that have been tapped in so far. */
  z.object({ kind: z.literal('count'), cardsLeft: z.array(cards.nullable()).max(MAX_SEATS) }),
  /** Scores the present round. With `round`, counted from 1, it corrects a scored one. */
  z.object({
    kind: z.literal('score-round'),
    cardsLeft: z.array(cards).max(MAX_SEATS),
    round: z.int().min(1).optional(),
  }),
]);

export type RealWordSpielMove = z.infer<typeof realWordSpielMoveSchema>;

export interface RealWordSpielView extends LedgerView {
  game: 'wordspiel';
  phase: 'dealing' | 'turn' | 'counting' | 'over';
  /** Counted from 1. */
  round: number;
  rounds: number;
  dealer: number;
  /** Null unless the phase is `turn`. */
  active: number | null;
  /** By seat, the cards left that have been tapped in and not yet scored. */
  counted: (number | null)[];
}
