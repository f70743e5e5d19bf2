import { type Card, countOf, lettersOf } from '@shared/cards';

/** From the hardest letter to get rid of to the easiest. */
const HARDEST_FIRST = 'jqvzcufxkbwihgmpyoaldnrest';
/** Letters that end so many words that a card from the pile would seldom be better. */
const WORTH_KEEPING = 'dnrest';
const VOWELS = 'aeiou';

/** How many places along `HARDEST_FIRST` a letter is moved by the company that it keeps. */
const FOR_A_TWIN = 6;
const FOR_BALANCE = 9;

export interface Suggestion {
  card: Card;
  /** False when even this card is likely to be better than the one that would replace it. */
  isWorthTrading: boolean;
}

/** The lower, the more awkward. */
function handiness(letter: string, hand: string): number {
  const vowels = [...hand].filter((each) => VOWELS.includes(each)).length;
  let score = HARDEST_FIRST.indexOf(letter);
  if (countOf(letter, hand) > 1) score -= FOR_A_TWIN;
  if (hand.length > 1 && VOWELS.includes(letter)) {
    if (vowels === 1) score += FOR_BALANCE;
    else if (vowels > hand.length / 2) score -= FOR_BALANCE;
  }
  return score;
}

/** The most awkward card of a hand, for the page to suggest and for a bot to trade. */
export function suggestTrade(hand: readonly Card[]): Suggestion | null {
  const letters = lettersOf(hand);
  const scoreOf = (card: Card): number => handiness(card.letter, letters);
  const [card] = [...hand].sort((a, b) => scoreOf(a) - scoreOf(b));
  if (!card) return null;
  return { card, isWorthTrading: scoreOf(card) < HARDEST_FIRST.indexOf(WORTH_KEEPING) };
}
