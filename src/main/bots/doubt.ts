import { ALPHABET } from '@shared/cards';
import { range } from '@shared/lists';
import { type Dictionary, VOCABULARIES } from '../lexicon/types';
import { randomShare } from './chance';
import { remembering } from './memo';
import type { Mind } from './player';

/** Every three letters in a row, with a space standing for either end of the word. */
function runsIn(word: string): string[] {
  return range(word.length).map((start) => ` ${word} `.slice(start, start + 3));
}

const familiarRuns = remembering(
  (words, letters) => new Set(words.spelledFrom(letters, 2).flatMap(runsIn)),
);
const PLENTY_OF_LETTERS = ALPHABET.join('').repeat(3);

/** Whether it is spelled the way a child's words are, as *blick* is and *bnik* is not. */
function looksLikeAWord(word: string, dictionary: Dictionary): boolean {
  const runs = familiarRuns(dictionary.offerableWords('child'), PLENTY_OF_LETTERS);
  return runsIn(word).every((run) => runs.has(run));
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
