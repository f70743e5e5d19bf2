import type { RealCardsMove, RealCardsView } from '@shared/games';
import type { ScoreRow } from '@shared/games/score-sheet';
import type { Message } from '@shared/i18n';

/** What a game's rules make of a challenged word, when it was laid with real cards. */
export interface ChallengeRules<View = RealCardsView> {
  /** The words that may not be laid now. */
  spent(view: View): readonly string[];
  /** Why this game does not allow a word, whatever the dictionary says. */
  whyNot?(view: View, word: string): Message | null;
  /** For a word that is not allowed: one for each seat that may have laid it, likeliest first. */
  remedies(view: View, word: string, sheet: { seats: number; rows: ScoreRow[] }): Remedy[];
}

/** The entry that puts things right, if the word was this seat's. */
export interface Remedy {
  seat: number;
  move: RealCardsMove;
}
