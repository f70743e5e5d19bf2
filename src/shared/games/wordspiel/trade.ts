import { type Card, countOf, isWild, lettersOf } from '@shared/games/cards';
import { DEFAULT_LANGUAGE, type Language } from '@shared/languages';

/** The easiest letters end so many words that a card from the pile would seldom be better. */
const WORTH_KEEPING = 6;

/** How many places along `hardestFirst` a letter is moved by the company that it keeps. */
const FOR_A_TWIN = 6;
const FOR_BALANCE = 9;

export interface Suggestion {
  card: Card;
  /** False when even this card is likely to be better than the one that would replace it. */
  isWorthTrading: boolean;
}

/** The lower, the more awkward. */
function handiness(letter: string, hand: string, { vowels, shedding }: Language): number {
  const held = [...hand].filter((each) => vowels.includes(each)).length;
  let score = shedding.hardestFirst.indexOf(letter);
  if (countOf(letter, hand) > 1) score -= FOR_A_TWIN;
  if (hand.length > 1 && vowels.includes(letter)) {
    if (held === 1) score += FOR_BALANCE;
    else if (held > hand.length / 2) score -= FOR_BALANCE;
  }
  return score;
}

/** The most awkward card of a hand, to turn wild or to trade. Null if all are wild. */
export function suggestTrade(
  hand: readonly Card[],
  language = DEFAULT_LANGUAGE,
): Suggestion | null {
  const letters = lettersOf(hand);
  const scoreOf = (card: Card): number => handiness(card.letter, letters, language);
  const [card] = hand.filter((each) => !isWild(each)).sort((a, b) => scoreOf(a) - scoreOf(b));
  if (!card) return null;
  return { card, isWorthTrading: scoreOf(card) < language.alphabet.length - WORTH_KEEPING };
}
