import { setTimeout as pause } from 'node:timers/promises';
import { lazy } from '@shared/lazy';
import { SortedWords } from './sorted-words';
import type { WordList } from './types';
import { indexRows } from './word-index';
import { WordLines } from './word-lines';

/** The host's own lists, by what they do. */
export interface HostLists {
  /** The shipped words play no part. */
  replacing: boolean;
  /** The words that are added or replace the dictionary, in parts that may overlap. */
  allowing(): SortedWords[];
  allows(word: string): boolean;
  bans(word: string): boolean;
  favours(word: string): boolean;
  /** As a list writes it. A spelling list's word with no accents is meant to have none. */
  spellingOf(word: string): string | undefined;
}

/** So many characters take about a hundredth of a second to index. */
const SHELF_SIZE = 150_000;

type Shelf = () => SortedWords;

/** A list is shelved once, however many dictionaries are made with it. */
const shelved = new WeakMap<WordList['words'], Shelf[]>();

function shelvesOf({ words }: WordList): Shelf[] {
  let shelves = shelved.get(words);
  if (!shelves) {
    const parts = [...WordLines.from(words).parts(SHELF_SIZE)];
    shelves = parts.map((part) => lazy(() => SortedWords.from(part)));
    shelved.set(words, shelves);
    if (shelves.length > 1) void prepare(shelves);
  }
  return shelves;
}

/** Starts to index a list that has just been chosen, so that a game finds that done. */
export function prepareList(list: WordList): void {
  shelvesOf(list);
}

/** Indexes a long list ahead of need, a shelf at a time, so that the sockets are served between. */
async function prepare(shelves: Shelf[]): Promise<void> {
  const steps = [
    (shelf: Shelf) => shelf(),
    (shelf: Shelf) => indexRows(shelf(), () => true).extending('', ''),
    (shelf: Shelf) => indexRows(shelf(), () => true).spelledFrom('', 0),
  ];
  for (const step of steps) {
    for (const shelf of shelves) {
      await pause(0, undefined, { ref: false });
      step(shelf);
    }
  }
}

export function hostLists(lists: readonly WordList[]): HostLists {
  function those(test: (list: WordList) => boolean): () => SortedWords[] {
    const shelves = lists.filter(test).flatMap(shelvesOf);
    return lazy(() => shelves.map((shelf) => shelf()));
  }
  const allowing = those(({ use }) => use !== 'ban');
  const banning = those(({ use }) => use === 'ban');
  const favouring = those(({ use, favoured }) => favoured && use !== 'ban');
  const favours = (word: string): boolean => favouring().some((words) => words.has(word));
  return {
    replacing: lists.some(({ use }) => use === 'replace'),
    allowing,
    allows: (word) => allowing().some((words) => words.has(word)),
    bans: (word) => banning().some((words) => words.has(word)),
    favours,
    spellingOf(word) {
      const spellings = lists.map(({ use, given }) => use !== 'ban' && given?.get(word)?.spelling);
      return spellings.find(Boolean) || (favours(word) ? word : undefined);
    },
  };
}
