import { without } from '@main/engine/bot';
import { learnedIn, logOddsOf, type Values } from '@main/engine/bot-values';
import type { Play } from '@main/engine/game';
import { spellitonyBot } from '@main/games/spellitony/bot';
import { outlookOf } from '@main/games/spellitony/bot/outlook';
import type { Dictionary } from '@main/lexicon/types';
import type { Language } from '@shared/languages';

// Every worth here is in log-odds of winning, by expert's learned values. They are read as if the
// scores were level, so that a choice is judged alike in a close game and a lost one.

/** Expert learned much the same for a point at every stage of the game. */
export const POINT = 0.068;

/** A word that could be played, with the cards that it leaves in hand. */
export interface Choice extends Play {
  kept: string;
  value: number;
}

/** Weighs cards and words by what expert has learned in one language. */
export class Scales {
  private readonly language: Language;
  private readonly values: Values;

  constructor(dictionary: Dictionary) {
    this.language = dictionary.language;
    this.values = learnedIn(dictionary, 'spellitony') ?? spellitonyBot.learned;
  }

  /** The worth of holding these cards, with this word on the table. */
  holding(kept: string, word: string, spareWords = 0): number {
    return logOddsOf(outlookOf({ word, kept, lead: 0, spareWords }, this.language), this.values);
  }

  /** What one card adds to the others in a hand. */
  cardWorth(letter: string, others: string, word: string): number {
    return this.holding(others + letter, word) - this.holding(others, word);
  }

  /** What a card adds to any hand that is not short of vowels. */
  letterWorth(letter: string, word: string): number {
    return this.cardWorth(letter, this.language.vowels.slice(0, 2), word);
  }

  /** Weighs plays from `letters`, the table's and the hand's, where `known` could all be played. */
  weigher(letters: string, known: readonly Play[]): (play: Play) => Choice {
    const spareByLength = new Map<number, number>();
    return ({ word, worth }) => {
      const spare =
        spareByLength.get(word.length) ??
        Math.max(0, known.filter((other) => other.word.length >= word.length).length - 1);
      spareByLength.set(word.length, spare);
      const kept = without(letters, word);
      return { word, worth, kept, value: POINT * worth + this.holding(kept, word, spare) };
    };
  }
}
