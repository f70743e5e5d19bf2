import { DEFAULT_LANGUAGE, type Language } from '.';
import type { Clue, SpellingWord } from './spelling';
import { foldWord } from '@shared/text';

const LETTERS = /[\p{L}\p{M}]+/gu;
/** A shorter word turns up inside unrelated ones, as *ear* does in *heart*. */
const SHORTEST_TO_FIND_INSIDE = 5;

function growsFrom(longer: string, word: string, { spelling }: Language): boolean {
  if (longer[0] !== word[0]) return false;
  const { endings, shortEndings, stemChanges } = spelling;
  const changed = stemChanges.map(([end, instead]) => word.replace(end, instead));
  const stems = [word, ...changed.filter((stem) => stem.length >= 3)];
  const ending = word.length > 2 ? endings : shortEndings;
  return stems.some((stem) => longer.startsWith(stem) && ending.test(longer.slice(stem.length)));
}

/** Whether seeing `text` would show how `word` is spelled, or most of it. */
export function givesAway(text: string, spelled: string, language: Language): boolean {
  // Neither keeps an accent that a card would bear: to see *cana* is to see most of *caña*.
  const [seen, word] = [foldWord(text), foldWord(spelled)];
  if (seen === word || growsFrom(seen, word, language)) return true;
  if (seen.length > 3 && growsFrom(word, seen, language)) return true;
  return word.length >= SHORTEST_TO_FIND_INSIDE && seen.includes(word);
}

/** Whether any word that can be read in the clue gives this one away. */
export function showsWord({ around }: Clue, word: string, language: Language): boolean {
  return around.some((piece) =>
    piece.match(LETTERS)?.some((text) => givesAway(text, word, language)),
  );
}

/** The clue with dots for these other words, so that they are not taken for its own blank. */
export function hiding(clue: Clue, words: readonly string[], language: Language): Clue {
  const hide = (text: string): string =>
    words.some((word) => givesAway(text, word, language)) ? '…' : text;
  return { ...clue, around: clue.around.map((piece) => piece.replace(LETTERS, hide)) };
}

/** The word's sentence, with a blank for every form of the word. */
export function clueFor({ word, sentence }: SpellingWord, language = DEFAULT_LANGUAGE): Clue {
  if (!sentence) return { around: [], length: word.length };
  const around: string[] = [];
  let from = 0;
  for (const { 0: text, index } of sentence.matchAll(LETTERS)) {
    if (!givesAway(text, word, language)) continue;
    around.push(sentence.slice(from, index));
    from = index + text.length;
  }
  return { around: [...around, sentence.slice(from)], length: word.length };
}
