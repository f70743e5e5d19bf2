import type { WORD_LIST_CALLS } from '@shared/api/word-lists';
import type { WordListSummary } from '@shared/languages/words';
import { MAX_IMPORT_BYTES } from '@shared/library/import';
import { type Outcome, refuse, succeed } from '@shared/outcome';
import { inWorker } from '@main/library/import/in-worker';
import { ListImport } from '@main/library/list-import';
import { findInWordList, putWord, removeWord } from '@main/library/list-words';
import { changeWordList, inspectWordLists, removeWordList } from '@main/storage/word-lists';
import { INTERRUPTED, type Upload, Uploads } from './files';
import type { ApiContext, Handlers } from './handlers';

interface Import {
  file: Upload;
  reading: ListImport;
  /** So that saving twice makes one list. */
  saved?: WordListSummary;
}

export function wordListHandlers(context: ApiContext): Handlers<typeof WORD_LIST_CALLS> {
  const { database, lexicon } = context;
  const uploads = new Uploads(MAX_IMPORT_BYTES, refuse('importing.tooBig'));
  const imports = new WeakMap<Upload, Import>();

  function importOf(fileId: string): Import | undefined {
    const file = uploads.get(fileId);
    if (file && !imports.has(file))
      imports.set(file, { file, reading: new ListImport(database, lexicon.wordsDir) });
    return file && imports.get(file);
  }

  function tellTable<Value>(outcome: Outcome<Value>): Outcome<Value> {
    if (outcome.ok) context.wordListsChanged();
    return outcome;
  }

  return {
    'word-lists': () => succeed(inspectWordLists(database)),
    'ready-made-lists': ({ year }) =>
      succeed({ uk: lexicon.schemeWeeks('uk', year), us: lexicon.schemeWeeks('us', year) }),
    'find-in-list': ({ listId, search }) => findInWordList(database, listId, search, lexicon),
    'put-word': ({ listId, replacing, ...typed }) =>
      tellTable(putWord(database, listId, typed, replacing)),
    'remove-word': ({ listId, word }) => tellTable(removeWord(database, listId, word)),
    'change-list': ({ listId, ...details }) => tellTable(changeWordList(database, listId, details)),
    'remove-list': ({ listId }) => tellTable(removeWordList(database, listId)),

    'send-list-piece': (piece) => uploads.add(piece),
    'preview-list'({ fileId, choices, language }) {
      const found = importOf(fileId);
      return (
        found?.reading.preview(Buffer.concat(found.file.pieces), choices, language) ?? INTERRUPTED
      );
    },
    'preview-register'({ fileId, choices }) {
      const file = uploads.get(fileId);
      return file
        ? inWorker('previewRegister', [Buffer.concat(file.pieces), choices])
        : INTERRUPTED;
    },
    'save-list'({ fileId, name, use = 'add', favoured = true }) {
      const found = importOf(fileId);
      if (!found) return INTERRUPTED;
      if (found.saved) return succeed(found.saved);
      const list = found.reading.finish({ name, use, favoured });
      if (!list.ok) return list;
      found.saved = list.value;
      found.file.pieces = [];
      return tellTable(list);
    },
    'cancel-list'({ fileId }) {
      importOf(fileId)?.reading.cancel();
      return succeed(void uploads.drop(fileId));
    },
  };
}
