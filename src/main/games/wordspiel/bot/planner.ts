import { ALPHABET, type Card, type LetterTable, lettersOf } from '@shared/cards';
import type { WordSpielMove, WordSpielTypes } from '@shared/games/wordspiel/types';
import { itemAt, sum } from '@shared/lists';
import { type Mind, type Sight, without } from '@main/engine/bot';
import { chanceFrom, type Feature, logOddsOf } from '@main/engine/bot-values';
import type { Play } from '@main/engine/game';
import { ENDING_LENGTH, endingFeatures, handFeatures, type Setting } from './outlook';

export interface Plan {
  move: WordSpielMove;
  /** Of winning the round. */
  chance: number;
}

function unseenShares(counts: LetterTable, seen: readonly Card[]): LetterTable {
  const left = { ...counts };
  for (const { letter } of seen) left[letter] = (left[letter] ?? 0) - 1;
  const total = Math.max(1, sum(Object.values(left)));
  return Object.fromEntries(ALPHABET.map((letter) => [letter, (left[letter] ?? 0) / total]));
}

/** Works out where each of a seat's moves would leave it. */
export class Planner {
  private readonly hand: string;
  private readonly swaps: number;
  private readonly ending: string;
  private readonly setting: Setting;

  constructor(
    { seat, view, options, dictionary }: Sight<WordSpielTypes>,
    private readonly mind: Mind,
  ) {
    this.hand = lettersOf(view.hand);
    this.swaps = itemAt(view.players, seat).swapsLeft;
    this.ending = lettersOf(view.line.slice(-ENDING_LENGTH));
    this.setting = {
      words: dictionary.offerableWords(mind.level.vocabulary),
      nextPlayersCards: itemAt(view.players, (seat + 1) % view.players.length).cards,
      unseen: unseenShares(options.letterCounts, [...view.hand, ...view.line]),
    };
  }

  outlookAsItStands(): Feature[] {
    const { hand, swaps, ending, setting } = this;
    return [...handFeatures(hand, swaps, setting), ...endingFeatures(ending, setting)];
  }

  chanceAsItStands(): number {
    return chanceFrom(this.holding(this.hand) + this.laying(''));
  }

  play({ word, worth }: Play): Plan {
    const laid = word.slice(-worth);
    const chance = chanceFrom(this.holding(without(this.hand, laid)) + this.laying(laid));
    return { move: { type: 'play', word }, chance };
  }

  place(): Plan {
    const hand = this.holding(this.hand);
    const chance = this.overUnseenCards((letter) => hand + this.laying(letter));
    return { move: { type: 'draw', choice: 'place' }, chance };
  }

  keep(): Plan {
    const line = this.laying('');
    const chance = this.overUnseenCards((letter) => this.holding(this.hand + letter) + line);
    return { move: { type: 'draw', choice: 'keep' }, chance };
  }

  swap(card: Card): Plan {
    const [kept, line] = [without(this.hand, card.letter), this.laying('')];
    const chance = this.overUnseenCards(
      (letter) => this.holding(kept + letter, this.swaps - 1) + line,
    );
    return { move: { type: 'swap', card: card.id }, chance };
  }

  /** The hand's part of the log-odds. */
  private holding(hand: string, swaps = this.swaps): number {
    return logOddsOf(handFeatures(hand, swaps, this.setting), this.mind.values);
  }

  /** The line's part, once these letters have joined it. */
  private laying(letters: string): number {
    const ending = (this.ending + letters).slice(-ENDING_LENGTH);
    return logOddsOf(endingFeatures(ending, this.setting), this.mind.values);
  }

  /** The average chance over every card that might be drawn. */
  private overUnseenCards(logOddsAfter: (letter: string) => number): number {
    const shares = Object.entries(this.setting.unseen).filter(([, share]) => share > 0);
    return sum(shares.map(([letter, share]) => share * chanceFrom(logOddsAfter(letter))));
  }
}
