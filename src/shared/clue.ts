import type { Clue, SpellingWord } from './spelling';
import { foldWord } from './text';

const LETTERS = /[\p{L}\p{M}]+/gu;
const ENDING = '(?:s|es|d|ed|ing|ings|r|er|ers|st|est|n|en|y|ly|al|ally|ful|less|ness|ment)';
/** A shorter word turns up inside unrelated ones, as *ear* does in *heart*. */
const SHORTEST_TO_FIND_INSIDE = 5;

/** The ways in which a word's end changes before an ending: *hoping*, *happier*, *stopped*. */
function stemsOf(word: string): string[] {
  const changed = [word.replace(/e$/, ''), word.replace(/y$/, 'i'), word.replace(/fe?$/, 'v')];
  return [word, word + word.slice(-1), ...changed.filter((stem) => stem.length >= 3)];
}

function growsFrom(longer: string, word: string): boolean {
  if (longer[0] !== word[0]) return false;
  const endings = word.length > 2 ? ENDING : '(?:s|es|ing)';
  return stemsOf(word).some(
    (stem) => longer.startsWith(stem) && new RegExp(`^${endings}$`).test(longer.slice(stem.length)),
  );
}

/** Whether seeing `text` would show how `word` is spelled, or most of it. */
export function givesAway(text: string, spelled: string): boolean {
  // Neither keeps an accent that a card would bear: to see *cana* is to see most of *caña*.
  const [seen, word] = [foldWord(text), foldWord(spelled)];
  if (seen === word || growsFrom(seen, word)) return true;
  if (seen.length > 3 && growsFrom(word, seen)) return true;
  return word.length >= SHORTEST_TO_FIND_INSIDE && seen.includes(word);
}

/** Whether any word that can be read in the clue gives this one away. */
export function showsWord({ around }: Clue, word: string): boolean {
  return around.some((piece) => piece.match(LETTERS)?.some((text) => givesAway(text, word)));
}

/** The clue with dots for these other words, so that they are not taken for its own blank. */
export function hiding(clue: Clue, words: readonly string[]): Clue {
  const hide = (text: string): string => (words.some((word) => givesAway(text, word)) ? '…' : text);
  return { ...clue, around: clue.around.map((piece) => piece.replace(LETTERS, hide)) };
}

/** The word's sentence, with a blank for every form of the word. */
export function clueFor({ word, sentence }: SpellingWord): Clue {
  if (!sentence) return { around: [], length: word.length };
  const around: string[] = [];
  let from = 0;
  for (const { 0: text, index } of sentence.matchAll(LETTERS)) {
    if (!givesAway(text, word)) continue;
    around.push(sentence.slice(from, index));
    from = index + text.length;
  }
  return { around: [...around, sentence.slice(from)], length: word.length };
}
