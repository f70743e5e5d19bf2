import { wordSpielInfo } from '@shared/games/wordspiel/info';
import type { WordSpielTypes } from '@shared/games/wordspiel/types';
import { itemAt, sum } from '@shared/lists';
import { chanceFrom } from '@main/engine/bot-values';
import type { CoachedGame, PlayedTurn } from '@main/engine/coach';

// An outlook is what expert learned: 0.5 for an even round, and an eighth more for each point by
// which it should be won. The numbers below were fitted to seeded games between the bot levels.

/** Points of margin for each unit of log-odds in the seat's own outlook, and in the other's. */
const [OWN, OTHERS] = [1.4, 1.25];
/** What is still uncertain: at the least, for each card in a hand, and for each later round. */
const DOUBT = { least: 0.1, card: 0.3, round: 2.9 };
const SUREST = 0.99;

/** Whether the chances have been measured on games like this one. */
export function isMeasured({ options, sheet, dictionary }: CoachedGame<WordSpielTypes>): boolean {
  const { alphabet, letterCounts } = dictionary.language;
  const book = wordSpielInfo.book.options;
  const given = sheet.handicaps?.given ?? [];
  return (
    sheet.totals.length === 2 &&
    options.handSize >= 7 &&
    options.handSize <= book.handSize &&
    options.swaps === book.swaps &&
    alphabet.every((letter) => options.letterCounts[letter] === letterCounts[letter]) &&
    !given.some(
      (each) => !each || each.wildCards || each.extraCards || each.extraSwaps || each.extraPercent,
    )
  );
}

/** The outlook of a seat that goes out while the next one holds so many cards. */
export function outlookOnGoingOut(cards: number): number {
  return 0.5 + Math.min(cards, 4) / 8;
}

function logOdds(outlook: number): number {
  const bounded = Math.max(0.04, Math.min(0.96, outlook));
  return Math.log(bounded / (1 - bounded));
}

/** Turns outlooks on a round into one seat's chance of winning a game for two. */
export class WinChance {
  private readonly lead: number;
  /** How many points the rest of the game is likely to swing by. */
  private readonly spread: number;

  constructor({ sheet }: CoachedGame<WordSpielTypes>, { round, hands }: PlayedTurn, seat: number) {
    const toCome = sheet.rows.slice(round - 1);
    // Counted back from the totals, which hold any head start.
    const pointsOf = (each: number): number =>
      itemAt(sheet.totals, each) - sum(toCome.map((row) => row.cells[each]?.points ?? 0));
    const laterRounds = Math.max(0, toCome.length - 1);
    this.lead = pointsOf(1 - seat) - pointsOf(seat);
    this.spread = Math.sqrt(
      DOUBT.least + DOUBT.card * hands.join('').length + DOUBT.round * laterRounds,
    );
  }

  /** By what the seat itself can see. */
  chance(outlook: number): number {
    return this.withMargin(OWN * logOdds(outlook));
  }

  /** On the seat's turn, with both hands in view. */
  chanceAgainst(outlook: number, waiting: number): number {
    return this.withMargin(OWN * logOdds(outlook) - OTHERS * logOdds(waiting));
  }

  private withMargin(margin: number): number {
    const chance = chanceFrom((this.lead + margin) / this.spread);
    return Math.max(1 - SUREST, Math.min(SUREST, chance));
  }
}
