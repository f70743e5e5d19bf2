import type { BotLevel } from '@shared/games/bots';
import type { Vocabulary } from '@main/lexicon/types';

/** All that sets one bot apart from another. None of it is knowledge of hidden cards. */
export interface Level {
  vocabulary: Vocabulary;
  /** The chance of noticing a word is this, to the power of the steps that it takes to find. */
  sight: number;
  /** Chooses by the values learned from self-play, and not by what a word is worth now. */
  looksAhead: boolean;
  /** The largest hand from which it thinks of swapping a card, or of keeping a drawn one. */
  tendsHandOf: number;
  longestWord: number;
  /** Where players rework one word: how many cards it brings in at once. */
  mostNewCards: number;
  /** The lead at which it lets a game end, when that is up to it, and does not play on. */
  stopsAheadBy: number;
  /** The chance that it challenges a word that it does not know, but that looks like one. */
  suspicion: number;
  /** When it asks for a hint, if the rules allow one, and plays the hint's word. */
  takesHints?: 'always' | 'when-stuck';
}

/**
 * Only simulations seat these. `greedy` is the yardstick. The others model a child: `short` knows
 * only short words, `hinted` takes every hint, and `stuck` takes one when it sees no word.
 */
export type ModelPlayer = 'greedy' | 'short' | 'hinted' | 'stuck';
export type BotName = BotLevel | ModelPlayer;

const EASY: Level = {
  vocabulary: 'child',
  sight: 0.7,
  looksAhead: false,
  tendsHandOf: 1,
  longestWord: 5,
  mostNewCards: 1,
  stopsAheadBy: 50,
  suspicion: 0.3,
};

export const LEVELS: Record<BotName, Level> = {
  easy: EASY,
  medium: {
    vocabulary: 'everyday',
    sight: 0.8,
    looksAhead: false,
    tendsHandOf: 2,
    longestWord: 7,
    mostNewCards: 2,
    stopsAheadBy: 50,
    suspicion: 0.6,
  },
  hard: {
    vocabulary: 'common',
    sight: 0.85,
    looksAhead: false,
    tendsHandOf: Infinity,
    longestWord: Infinity,
    mostNewCards: 3,
    stopsAheadBy: 50,
    suspicion: 0.8,
  },
  expert: {
    vocabulary: 'all',
    sight: 1,
    looksAhead: true,
    tendsHandOf: Infinity,
    longestWord: Infinity,
    mostNewCards: Infinity,
    stopsAheadBy: 1,
    suspicion: 1,
  },
  greedy: {
    vocabulary: 'all',
    sight: 1,
    looksAhead: false,
    tendsHandOf: 0,
    longestWord: Infinity,
    mostNewCards: Infinity,
    stopsAheadBy: Infinity,
    suspicion: 1,
  },
  short: { ...EASY, longestWord: 4 },
  hinted: { ...EASY, takesHints: 'always' },
  stuck: { ...EASY, takesHints: 'when-stuck' },
};

export const BOT_NAMES = Object.keys(LEVELS) as BotName[];
