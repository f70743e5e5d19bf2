import { z } from 'zod';
import type { WordListBridge } from '@shared/library-bridge';
import type { GivenByWord } from '@shared/list-entry';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { WORD_LIST_USES } from '@shared/words';
import { findInWordList, putWord, removeWord } from '@main/storage/list-words';
import {
  addWordList,
  changeWordList,
  inspectWordLists,
  removeWordList,
} from '@main/storage/word-lists';
import { type Handlers, id, typing } from './ipc';

/** As many words as a preview shows. */
const SHOWN_WORDS = 500;

const details = z.object({
  name: z.string().max(200),
  use: z.enum(WORD_LIST_USES),
  favoured: z.boolean(),
});

export interface ListsContext {
  dataDir: string;
  /** Tells the hosted table, if there is one, that the word lists have changed on disk. */
  wordListsChanged(): void;
}

/** An import that is being read, or that waits for the host to say yes. */
interface PendingImport {
  reading: AbortController;
  progress: number;
  found?: { words: string[]; given: GivenByWord };
}

export function wordListHandlers(context: ListsContext): Handlers<WordListBridge> {
  const { dataDir } = context;
  let pending: PendingImport | null = null;

  function cancelImport(): void {
    pending?.reading.abort();
    pending = null;
  }

  function tellTable<Value>(outcome: Outcome<Value>): Outcome<Value> {
    context.wordListsChanged();
    return outcome;
  }

  return {
    wordLists: { args: z.tuple([]), run: () => inspectWordLists(dataDir) },
    findInWordList: {
      args: z.tuple([id, typing]),
      run(listId, search) {
        const page = findInWordList(dataDir, listId, search);
        return page.ok ? page : tellTable(page);
      },
    },
    putWord: {
      args: z.tuple([id, z.object({ spelling: typing, note: typing }), typing.optional()]),
      run: (listId, typed, replacing) => tellTable(putWord(dataDir, listId, typed, replacing)),
    },
    removeWord: {
      args: z.tuple([id, typing]),
      run: (listId, word) => tellTable(removeWord(dataDir, listId, word)),
    },
    changeWordList: {
      args: z.tuple([id, details]),
      run: (listId, changes) => tellTable(changeWordList(dataDir, listId, changes)),
    },
    removeWordList: {
      args: z.tuple([id]),
      run: (listId) => tellTable(removeWordList(dataDir, listId)),
    },

    previewImport: {
      args: z.tuple([z.instanceof(Uint8Array), z.string().max(200).optional()]),
      async run(bytes, column) {
        cancelImport();
        const started: PendingImport = { reading: new AbortController(), progress: 0 };
        pending = started;
        const { readWordFile } = await import('@main/storage/import');
        const file = await readWordFile(bytes, {
          column,
          signal: started.reading.signal,
          onProgress: (share) => (started.progress = share),
        });
        if (!file.ok) return file;
        const { words, given, ...preview } = file.value;
        started.found = { words, given };
        return succeed({
          ...preview,
          wordCount: words.length,
          noteCount: [...given.values()].filter(({ note }) => note).length,
          entries: words.slice(0, SHOWN_WORDS).map((word) => ({ word, ...given.get(word) })),
        });
      },
    },
    importProgress: { args: z.tuple([]), run: () => pending?.progress ?? 0 },
    finishImport: {
      args: z.tuple([details]),
      run(chosen) {
        const found = pending?.found;
        if (!found?.words.length) return refuse('importing.nothingChosen');
        const added = tellTable(addWordList(dataDir, chosen, found.words, found.given));
        if (added.ok) pending = null;
        return added;
      },
    },
    cancelImport: { args: z.tuple([]), run: cancelImport },
  };
}
