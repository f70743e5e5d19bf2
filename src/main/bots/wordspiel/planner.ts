import { ALPHABET, type Card, type LetterTable, lettersOf } from '@shared/cards';
import type { WordSpielMove, WordSpielTypes } from '@shared/games/wordspiel/types';
import { itemAt, sum } from '@shared/lists';
import type { Play } from '../../engine/game';
import { without } from '../noticing';
import type { Mind, Sight } from '../player';
import { chanceOfWinning, type Feature } from '../values';
import { ENDING_LENGTH, outlookOf, type Prospect, type Setting } from './outlook';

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
  private readonly now: Prospect;
  private readonly setting: Setting;

  constructor(
    { seat, view, options, dictionary }: Sight<WordSpielTypes>,
    private readonly mind: Mind,
  ) {
    this.now = {
      hand: lettersOf(view.hand),
      swaps: itemAt(view.players, seat).swapsLeft,
      ending: lettersOf(view.line.slice(-ENDING_LENGTH)),
    };
    this.setting = {
      words: dictionary.offerableWords(mind.level.vocabulary),
      nextPlayersCards: itemAt(view.players, (seat + 1) % view.players.length).cards,
      unseen: unseenShares(options.letterCounts, [...view.hand, ...view.line]),
    };
  }

  chanceAsItStands(): number {
    return this.chanceAfter({});
  }

  play({ word, worth }: Play): Plan {
    const laid = word.slice(-worth);
    const chance = this.chanceAfter({
      hand: without(this.now.hand, laid),
      ending: this.after(laid),
    });
    return { move: { type: 'play', word }, chance };
  }

  draw(choice: 'keep' | 'place'): Plan {
    const chance = this.overUnseenCards((letter) =>
      choice === 'keep' ? { hand: this.now.hand + letter } : { ending: this.after(letter) },
    );
    return { move: { type: 'draw', choice }, chance };
  }

  swap(card: Card): Plan {
    const kept = without(this.now.hand, card.letter);
    const swaps = this.now.swaps - 1;
    const chance = this.overUnseenCards((letter) => ({ hand: kept + letter, swaps }));
    return { move: { type: 'swap', card: card.id }, chance };
  }

  outlookAsItStands(): Feature[] {
    return outlookOf(this.now, this.setting);
  }

  private after(laid: string): string {
    return (this.now.ending + laid).slice(-ENDING_LENGTH);
  }

  private chanceAfter(changes: Partial<Prospect>): number {
    return chanceOfWinning(outlookOf({ ...this.now, ...changes }, this.setting), this.mind.values);
  }

  /** The average chance over every card that might be drawn. */
  private overUnseenCards(changesFor: (letter: string) => Partial<Prospect>): number {
    const shares = Object.entries(this.setting.unseen).filter(([, share]) => share > 0);
    return sum(shares.map(([letter, share]) => share * this.chanceAfter(changesFor(letter))));
  }
}
