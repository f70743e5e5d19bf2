import { z } from 'zod';
import { GAME_IDS, type GameId } from '@shared/games';
import type { Verdict } from '@shared/languages/words';
import type { Hint } from '@shared/protocol/views';
import { MAX_TYPED_HAND } from '@shared/text';
import { call, language, word } from './call';

/** Real cards, as somebody has typed them: those to build on, and those in the hand. */
export const typedCardsSchema = z.object({ board: word, hand: z.string().max(MAX_TYPED_HAND) });
export type TypedCards = z.infer<typeof typedCardsSchema>;

/** The judge away from a table, by the rules that the host's next table would begin with. */
export const JUDGE_CALLS = {
  'judge-word': call<Record<GameId, Verdict>>()('host', { word, language }),
  /** Every step of a hint. Refused while a table or a room is open, whose own rules then decide. */
  'judge-cards': call<Hint[]>()('host', {
    game: z.enum(GAME_IDS),
    cards: typedCardsSchema,
    language,
  }),
};
