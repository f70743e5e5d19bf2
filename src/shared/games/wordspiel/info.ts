import type { GameInfo } from '@shared/games';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { ENGLISH } from './en';
import { handicaps } from './handicaps';
import { puzzle } from './puzzle';
import type { WordSpielOptions, WordSpielPhase, WordSpielTypes, WordSpielView } from './types';

/** A hand can grow, but not past the box. */
export const MOST_CARDS_LEFT = 110;

export const wordSpielInfo: GameInfo<WordSpielTypes> = {
  title: 'WordSpiel',
  english: ENGLISH,
  book: {
    turnSeconds: 60,
    abbreviations: true,
    options: {
      rounds: 5,
      handSize: 10,
      swaps: 3,
      wildCards: false,
      trade: false,
      noRepeats: false,
      letterCounts: DEFAULT_LANGUAGE.letterCounts,
    },
  },
  family: { wildCards: true },
  quick: { rounds: 2, handSize: 7, wildCards: true },
  lettersIn: ({ letterCounts }) => ({ letterCounts }),
  handicaps,
  renewed: (options) => ({
    ...options,
    trade: false,
    wildCards: options.wildCards || options.trade,
  }),
  length(options, seats) {
    const { handSize, wildCards } = options;
    const played = roundsOf(options, seats);
    // With no wild cards, most of a round goes on the last few cards, however many were dealt.
    const turnsInARound = wildCards ? 0.45 * handSize + 3.5 / seats : 7 + 12 / seats;
    return { turnsEach: played * turnsInARound, secondsATurn: 20, secondsBetween: played * 30 };
  },
  hasSpellingWords: true,
  puzzle,
  optionsSchema: ({ z, letterTableSchema }) =>
    z.object({
      rounds: z.union([z.int().min(1).max(10), z.literal('one-each')]),
      handSize: z.int().min(5).max(12),
      swaps: z.int().min(0).max(5),
      wildCards: z.boolean().default(false),
      trade: z.boolean().default(false),
      noRepeats: z.boolean(),
      letterCounts: letterTableSchema(30),
    }),
};

export function roundsOf({ rounds }: WordSpielOptions, seats: number): number {
  return rounds === 'one-each' ? seats : rounds;
}

/** The table is waiting for everybody to say that they are ready. */
export function isBetweenRounds(phase: WordSpielPhase): boolean {
  return phase === 'ready' || phase === 'scored';
}

/** The seat's time has run out, and it has only to keep or place a card. */
export function hasLastChoice({ phase, active }: WordSpielView, seat: number): boolean {
  return phase === 'choosing' && active === seat;
}
