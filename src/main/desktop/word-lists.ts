import { z } from 'zod';
import type { WordListBridge } from '@shared/library/bridge';
import type { Outcome } from '@shared/outcome';
import { languageSchema } from '@shared/games/rule-schemas';
import { WORD_LIST_USES } from '@shared/languages/words';
import { ListImport } from '@main/library/list-import';
import { findInWordList, putWord, removeWord } from '@main/library/list-words';
import type { Database } from '@main/storage/database';
import { changeWordList, inspectWordLists, removeWordList } from '@main/storage/word-lists';
import type { Handlers } from './ipc';

/** The id of a saved game or a word list. */
export const id = z.string().max(64);

/** Too long a text is the host's slip, to be refused in words, so this is only a bound. */
export const typing = z.string().max(100_000);

const details = z.object({
  name: z.string().max(200),
  use: z.enum(WORD_LIST_USES),
  favoured: z.boolean(),
});

export interface ListsContext {
  database: Database;
  /** Tells the hosted table, if there is one, that the word lists have changed. */
  wordListsChanged(): void;
}

export function wordListHandlers(context: ListsContext): Handlers<WordListBridge> {
  const { database } = context;
  const listImport = new ListImport(database);

  function notifyTable<Value>(outcome: Outcome<Value>): Outcome<Value> {
    context.wordListsChanged();
    return outcome;
  }

  return {
    wordLists: { args: z.tuple([]), run: () => inspectWordLists(database) },
    findInWordList: {
      args: z.tuple([id, typing]),
      run: (listId, search) => findInWordList(database, listId, search),
    },
    putWord: {
      args: z.tuple([id, z.object({ spelling: typing, note: typing }), typing.optional()]),
      run: (listId, typed, replacing) => notifyTable(putWord(database, listId, typed, replacing)),
    },
    removeWord: {
      args: z.tuple([id, typing]),
      run: (listId, word) => notifyTable(removeWord(database, listId, word)),
    },
    changeWordList: {
      args: z.tuple([id, details]),
      run: (listId, changes) => notifyTable(changeWordList(database, listId, changes)),
    },
    removeWordList: {
      args: z.tuple([id]),
      run: (listId) => notifyTable(removeWordList(database, listId)),
    },

    previewImport: {
      args: z.tuple([
        z.instanceof(Uint8Array),
        z.string().max(200).optional(),
        languageSchema.optional(),
      ]),
      run: (bytes, column, language) => listImport.preview(bytes, column, language),
    },
    importProgress: { args: z.tuple([]), run: () => listImport.progress },
    finishImport: {
      args: z.tuple([details]),
      run: (chosen) => notifyTable(listImport.finish(chosen)),
    },
    cancelImport: { args: z.tuple([]), run: () => listImport.cancel() },
  };
}
