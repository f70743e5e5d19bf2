import { range } from '@shared/lists';
import { type Dictionary, VOCABULARIES } from '@main/lexicon/types';
import { randomShare } from './chance';
import type { Mind } from './player';

/** Every three letters in a row, with a space standing for either end of the word. */
function runsIn(word: string): string[] {
  return range(word.length).map((start) => ` ${word} `.slice(start, start + 3));
}

/** With a word's own letters, these spell enough words to compare it with, quickly. */
const COMMON_LETTERS = 'adeeilnorst';

/** Whether it is spelled the way a child's words are, as *blick* is and *bnik* is not. */
function looksLikeAWord(word: string, dictionary: Dictionary): boolean {
  const similar = dictionary.offerableWords('child').spelledFrom(word + COMMON_LETTERS, 2);
  const familiar = ` ${similar.join(' ')} `;
  return runsIn(word).every((run) => familiar.includes(run));
}

function knows(word: string, dictionary: Dictionary, { level }: Mind): boolean {
  if (dictionary.verdict(word).status !== 'listed') return false;
  const rarity = VOCABULARIES.indexOf(dictionary.vocabularyOf(word));
  return rarity <= VOCABULARIES.indexOf(level.vocabulary);
}

/** To a bot, a real word that it does not know is just as doubtful as a false one. */
export function doubts(word: string, dictionary: Dictionary, mind: Mind): boolean {
  if (knows(word, dictionary, mind)) return false;
  return !looksLikeAWord(word, dictionary) || randomShare(mind) < mind.level.suspicion;
}
