import { z } from 'zod';
import type { WordListBridge } from '@shared/library-bridge';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { WORD_LIST_USES } from '@shared/words';
import {
  addWordList,
  changeWordList,
  inspectWordLists,
  readWordList,
  removeWordList,
} from '@main/storage/word-lists';
import type { LibraryContext } from './context';
import type { Handlers } from './handler';

/** As many words as a page shows of a list. */
const SHOWN_WORDS = 500;

const id = z.string().max(64);
const details = z.object({
  name: z.string().max(200),
  use: z.enum(WORD_LIST_USES),
  favoured: z.boolean(),
});

/** An import that is being read, or that waits for the host to say yes. */
interface PendingImport {
  reading: AbortController;
  progress: number;
  words: string[];
}

export function wordListHandlers(context: LibraryContext): Handlers<WordListBridge> {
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
    sampleWordList: {
      args: z.tuple([id]),
      run(listId) {
        const list = readWordList(dataDir, listId);
        return list.ok ? succeed(list.value.words.slice(0, SHOWN_WORDS)) : tellTable(list);
      },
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
        const started: PendingImport = { reading: new AbortController(), progress: 0, words: [] };
        pending = started;
        const { readWordFile } = await import('@main/storage/import');
        const file = await readWordFile(bytes, {
          column,
          signal: started.reading.signal,
          onProgress: (share) => (started.progress = share),
        });
        if (!file.ok) return file;
        const { words } = file.value;
        started.words = words;
        return succeed({
          ...file.value,
          wordCount: words.length,
          words: words.slice(0, SHOWN_WORDS),
        });
      },
    },
    importProgress: { args: z.tuple([]), run: () => pending?.progress ?? 0 },
    finishImport: {
      args: z.tuple([details]),
      run(chosen) {
        if (!pending?.words.length)
          return refuse('There are no words to add. Choose a file first.');
        const added = tellTable(addWordList(dataDir, chosen, pending.words));
        if (added.ok) pending = null;
        return added;
      },
    },
    cancelImport: { args: z.tuple([]), run: cancelImport },
  };
}
