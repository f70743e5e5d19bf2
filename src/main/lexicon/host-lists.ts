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
const CHUNK_SIZE = 150_000;

type Chunk = () => SortedWords;

/** A list is split into chunks once, however many dictionaries are made with it. */
const chunksByList = new WeakMap<WordList['words'], Chunk[]>();

function chunksOf({ words }: WordList): Chunk[] {
  let chunks = chunksByList.get(words);
  if (!chunks) {
    const pieces = [...WordLines.from(words).parts(CHUNK_SIZE)];
    chunks = pieces.map((piece) => lazy(() => SortedWords.from(piece)));
    chunksByList.set(words, chunks);
    if (chunks.length > 1) void prepare(chunks);
  }
  return chunks;
}

/** Starts to index a list that has just been chosen, so that a game finds that done. */
export function indexAhead(list: WordList): void {
  chunksOf(list);
}

/** Indexes a long list ahead of need, a chunk at a time, so that the sockets are served between. */
async function prepare(chunks: Chunk[]): Promise<void> {
  const steps = [
    (chunk: Chunk) => chunk(),
    (chunk: Chunk) => indexRows(chunk(), () => true).extending('', ''),
    (chunk: Chunk) => indexRows(chunk(), () => true).spelledFrom('', 0),
  ];
  for (const step of steps) {
    for (const chunk of chunks) {
      await pause(0, undefined, { ref: false });
      step(chunk);
    }
  }
}

export function hostLists(lists: readonly WordList[]): HostLists {
  function those(test: (list: WordList) => boolean): () => SortedWords[] {
    const chunks = lists.filter(test).flatMap(chunksOf);
    return lazy(() => chunks.map((chunk) => chunk()));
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
