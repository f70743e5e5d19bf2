import type { Card } from '@shared/games/cards';
import { DEFAULT_LANGUAGE } from '@shared/languages';
import { hasApostrophe } from '@shared/library/list-entry';
import { itemAt } from '@shared/lists';
import { type HasRandom, shuffled } from './random';

const SPARE_CONSONANTS = 4;
const MOST_DOUBLED = 2;

/**
 * A word's cards, among others that allow its likely misspellings. They lie in order and are
 * numbered as they lie, so neither the order nor an id tells which are the word's.
 */
export function cardsWithDecoys(
  word: string,
  source: HasRandom,
  language = DEFAULT_LANGUAGE,
): Card[] {
  const { soundAlikes, mayBeDoubled, commonConsonants } = language.spelling;
  const doubled = [...word.matchAll(mayBeDoubled)].map((match) => itemAt(match, 1));
  const consonants = new Set([
    ...doubled.slice(0, MOST_DOUBLED),
    ...soundAlikes.flatMap(([pattern, letters]) => (pattern.test(word) ? [...letters] : [])),
    ...doubled,
    ...shuffled(source, [...commonConsonants]),
  ]);
  // Any vowel can be taken for any other, as in *seperate*, so there is a spare of each.
  const letters = [...word, ...language.vowels, ...[...consonants].slice(0, SPARE_CONSONANTS)];
  // Were it there only when it is needed, it would tell *it's* from *its*.
  if (!hasApostrophe(word)) letters.push("'");
  return letters.sort(language.compare).map((letter, id) => ({ id, letter }));
}
