import { foldWord, isPlainWord } from '@shared/text';
import { makeDictionary } from './dictionary';
import type { Lexicon } from './types';
import { openWordData } from './word-data';

/** Reads nothing yet, so it costs nothing at launch. */
export function openLexicon(wordsDir: string): Lexicon {
  const data = openWordData(wordsDir);
  return {
    dictionary: (choice, lists = []) => makeDictionary(data, choice, lists),
    define(text) {
      const word = foldWord(text);
      const senses = isPlainWord(word) ? data.sensesOf(word) : [];
      return senses.length > 0 ? { word, senses } : null;
    },
    isOffensiveName: (name) => data.filter().isOffensiveName(name),
  };
}
