import { presetRules } from '@shared/games/house-rules';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import type { Dictionary, WordIndex, WordList } from '@main/lexicon/types';
import { testLexicon } from '../../support/lexicon';

export function dictionaryWith(changes: Partial<DictionaryChoice> = {}, lists: WordList[] = []) {
  return testLexicon().dictionary({ ...presetRules('wordspiel').dictionary, ...changes }, lists);
}

export function list(use: WordList['use'], words: string, favoured = false): WordList {
  return { id: words, name: use, use, favoured, words: words.split(' ') };
}

export function everyWordOf(index: WordIndex) {
  return index.spelledFrom('abcdefghijklmnopqrstuvwxyz'.repeat(12), 2).sort();
}

/** Those of some space-separated words that a dictionary lists, in the same form. */
export function listedOf(words: string, dictionary: Dictionary = dictionaryWith()) {
  return words
    .split(' ')
    .filter((word) => dictionary.verdict(word).status === 'listed')
    .join(' ');
}
