import type { WordIndex } from '@main/lexicon/types';

/** Whether the letters of `word` from a position on are all among `letters`. */
export function canSpell(word: string, from: number, letters: string) {
  let left = letters;
  for (let position = from; position < word.length; position++) {
    const found = left.indexOf(left.includes(word[position]!) ? word[position]! : '*');
    if (found < 0) return false;
    left = left.slice(0, found) + left.slice(found + 1);
  }
  return true;
}

/** The slow and plainly right search that the fast one is held to. */
export function scanWords(words: readonly string[]): WordIndex {
  return {
    extending: (prefix, letters) =>
      words.filter(
        (word) =>
          word.startsWith(prefix) && word !== prefix && canSpell(word, prefix.length, letters),
      ),
    spelledFrom: (letters, shortest) =>
      words.filter((word) => word.length >= shortest && canSpell(word, 0, letters)),
  };
}
