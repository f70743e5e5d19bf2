import { lazy } from './lazy';
import { SortedWords } from './sorted-words';
import type { WordList } from './types';

/** The host's own lists, by what they do. */
export interface HostLists {
  /** The shipped words play no part. */
  replacing: boolean;
  /** The lists that add words or replace the dictionary. */
  allowing(): SortedWords[];
  allows(word: string): boolean;
  bans(word: string): boolean;
  favours(word: string): boolean;
}

/** A list is packed once, however many dictionaries are made with it. */
const packed = new WeakMap<WordList['words'], SortedWords>();

function pack({ words }: WordList): SortedWords {
  const found = packed.get(words) ?? SortedWords.from(words);
  packed.set(words, found);
  return found;
}

export function hostLists(lists: readonly WordList[]): HostLists {
  const those = (test: (list: WordList) => boolean): (() => SortedWords[]) =>
    lazy(() => lists.filter(test).map(pack));
  const allowing = those(({ use }) => use !== 'ban');
  const banning = those(({ use }) => use === 'ban');
  const favouring = those(({ use, favoured }) => favoured && use !== 'ban');
  return {
    replacing: lists.some(({ use }) => use === 'replace'),
    allowing,
    allows: (word) => allowing().some((words) => words.has(word)),
    bans: (word) => banning().some((words) => words.has(word)),
    favours: (word) => favouring().some((words) => words.has(word)),
  };
}
