// Works out a language's cards from how its words use each letter.
import type { Dictionary } from '@main/lexicon/types';
import { countOf, type LetterTable } from '@shared/games/cards';
import type { Language } from '@shared/languages';
import { itemAt, range, sum } from '@shared/lists';

/** Longer words are seldom laid, so their letters would mislead. */
const LONGEST_WORD = 7;
/** A letter's value rises by one each time that it gets this much rarer. */
const RARER_PER_POINT = 1.75;
const HIGHEST_VALUE = 8;

/** Each letter's share, from 0 to 1. */
export interface Shares {
  /** Of all the letters in the words. */
  anywhere: LetterTable;
  /** Of their last letters. */
  last: LetterTable;
}

function tableOf(letters: readonly string[], numberFor: (letter: string) => number): LetterTable {
  return Object.fromEntries(letters.map((letter) => [letter, numberFor(letter)]));
}

/** Over the everyday words, each counted once. */
export function sharesIn(dictionary: Dictionary): Shares {
  const { alphabet } = dictionary.language;
  const words = dictionary
    .offerableWords('everyday')
    .spelledFrom(alphabet.join('').repeat(LONGEST_WORD), 2)
    .filter((word) => word.length <= LONGEST_WORD);
  const sharesOf = (text: string): LetterTable =>
    tableOf(alphabet, (letter) => countOf(letter, text) / text.length);
  return {
    anywhere: sharesOf(words.join('')),
    last: sharesOf(words.map((word) => word.slice(-1)).join('')),
  };
}

/** Of equal letters, the earlier in the alphabet comes first. */
export function highestFirst(table: LetterTable): string[] {
  return Object.keys(table).sort((a, b) => (table[b] ?? 0) - (table[a] ?? 0));
}

/** A language leaves out the letters of borrowed words by giving them no cards in its own file. */
function lettersWithCards({ alphabet, letterCounts }: Language): string[] {
  return alphabet.filter((letter) => letterCounts[letter] !== 0);
}

/**
 * A deck with one of each letter, and the rest shared out by Sainte-Laguë's method. A player's last
 * card must end a word, so `lean`, from 0 to 1, moves the shares towards those of last letters.
 */
export function deckFrom(
  language: Language,
  { anywhere, last }: Shares,
  cards: number,
  lean: number,
): LetterTable {
  const letters = lettersWithCards(language);
  const shareOf = (letter: string): number =>
    (1 - lean) * (anywhere[letter] ?? 0) + lean * (last[letter] ?? 0);
  const counts = tableOf(language.alphabet, (letter) => (letters.includes(letter) ? 1 : 0));
  while (sum(Object.values(counts)) < cards) {
    const claims = tableOf(letters, (letter) => shareOf(letter) / (2 * (counts[letter] ?? 0) + 1));
    const neediest = itemAt(highestFirst(claims), 0);
    counts[neediest] = (counts[neediest] ?? 0) + 1;
  }
  return counts;
}

/** The alphabet, with the commonest letters standing in for those that have no cards. */
export function setFrom(language: Language, { anywhere }: Shares): string {
  const letters = lettersWithCards(language);
  const commonest = highestFirst(anywhere);
  const seconds = range(language.alphabet.length - letters.length).map((at) =>
    itemAt(commonest, at),
  );
  return [...letters, ...seconds].sort(language.compare).join('');
}

/** A letter with its even share or more is worth 1. */
export function valuesFrom({ alphabet }: Language, { anywhere }: Shares): LetterTable {
  return tableOf(alphabet, (letter) => {
    const timesRarer = 1 / alphabet.length / (anywhere[letter] ?? 0);
    const points = 1 + Math.ceil(Math.log(timesRarer) / Math.log(RARER_PER_POINT));
    return Math.max(1, Math.min(HIGHEST_VALUE, points));
  });
}

/** The form that `letterTable` reads. */
export function tableText(table: LetterTable): string {
  return Object.entries(table)
    .map(([letter, number]) => `${letter}${number}`)
    .join(' ');
}
