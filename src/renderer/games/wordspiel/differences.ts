import { wordSpielInfo } from '@shared/games/wordspiel/info';
import type { WordSpielOptions } from '@shared/games/wordspiel/types';
import { sum } from '@shared/lists';
import { counted } from '@shared/text';
import { changedLetters } from '@renderer/kit/rules/letter-changes';

const book = wordSpielInfo.book.options;

/** What differs from the book, a few words each. */
export function differences(options: WordSpielOptions): string[] {
  const { rounds, handSize, swaps, noRepeats, letterCounts } = options;
  const letters = changedLetters(letterCounts, book.letterCounts);
  return [
    rounds !== book.rounds &&
      (rounds === 'one-each' ? 'One round for each player' : counted(rounds, 'round')),
    handSize !== book.handSize && `${handSize} cards each`,
    swaps !== book.swaps && (swaps === 0 ? 'No swaps' : `${counted(swaps, 'swap')} a round`),
    noRepeats && 'No repeated words',
    letters !== '' && `A deck of ${sum(Object.values(letterCounts))}, with ${letters}`,
  ].filter((difference) => difference !== false);
}
