import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Analysis } from '@shared/analysis';
import type { GameRecord } from '@shared/game-record';
import { GAME_IDS } from '@shared/games';
import { lazy } from '@shared/lazy';
import type { LibraryBridge, WordListBridge } from '@shared/library-bridge';
import type { GivenByWord } from '@shared/list-entry';
import { t } from '@shared/messages';
import { refuse, succeed, type Outcome } from '@shared/outcome';
import { puzzleRequestSchema } from '@shared/puzzle-schemas';
import { sheetCsv, sheetFileName } from '@shared/sheet-csv';
import { MAX_WORD_LENGTH } from '@shared/text';
import { WORD_LIST_USES } from '@shared/words';
import { defineWithLists } from '@main/lexicon/list-meanings';
import type { Dictionary, Lexicon } from '@main/lexicon/types';
import { Accuracies } from '@main/storage/accuracies';
import { bookCsv } from '@main/storage/book-csv';
import { BookPlayers } from '@main/storage/book-players';
import { diskRefusal } from '@main/storage/files';
import { GameList } from '@main/storage/game-list';
import { findInWordList, putWord, removeWord } from '@main/storage/list-words';
import { readPeople } from '@main/storage/people';
import { statsByPlayer } from '@main/storage/player-stats';
import { progressOf, sittingsOf } from '@main/storage/progress';
import { Roll } from '@main/storage/roll';
import {
  deleteGame,
  GAME_RECORD,
  gameRecordSchema,
  readGame,
  saveGame,
} from '@main/storage/score-book';
import {
  addWordList,
  changeWordList,
  inspectWordLists,
  listWordLists,
  readGiven,
  readWordList,
  removeWordList,
} from '@main/storage/word-lists';
import { Analyses } from '@main/table/analysis';
import { Puzzles } from '@main/table/puzzles';
import type { Handlers } from './ipc';

const id = z.string().max(64);
const playerKey = z.string().max(2000);

/** What the score book and the word lists need from the app around them. */
interface LibraryContext {
  /** The parent of any dialog. */
  window: BrowserWindow;
  dataDir: string;
  lexicon(): Promise<Lexicon>;
  /** Tells the hosted table, if there is one, that the word lists have changed on disk. */
  wordListsChanged(): void;
}

/** The main process's end of the score book and the word lists. */
export function libraryHandlers(context: LibraryContext): Handlers<LibraryBridge> {
  const { dataDir, window } = context;
  const gameList = new GameList(dataDir);
  const players = new BookPlayers(dataDir, gameList);
  const analyses = new Analyses();
  const puzzles = lazy(async () => {
    const lexicon = await context.lexicon();
    return new Puzzles((choice) => lexicon.dictionary(choice));
  });
  const roll = (): Roll => new Roll(readPeople(dataDir));

  async function analyse(record: GameRecord): Promise<Analysis> {
    const lexicon = await context.lexicon();
    const choice = record.rules.dictionary;
    const dictionary = (): Dictionary => {
      const lists = choice.lists.map((listId) => readWordList(dataDir, listId));
      return lexicon.dictionary(
        choice,
        lists.flatMap((list) => (list.ok ? [list.value] : [])),
      );
    };
    return analyses.of(record, dictionary);
  }

  const accuracies = new Accuracies(dataDir, app.getVersion(), async (record) =>
    (await analyse(record)).seats.map(({ accuracy }) => accuracy),
  );

  return {
    saveGame: {
      // Another host's bad record is no fault of the page, so the score book refuses it and says why.
      args: z.tuple([z.custom<GameRecord>()]),
      run: (record) => saveGame(dataDir, record),
    },
    findGames: {
      args: z.tuple([z.object({ search: z.string().max(200), limit: z.int().min(0) })]),
      run: (query) => gameList.find(query),
    },
    readGame: {
      args: z.tuple([id]),
      run(gameId) {
        const record = readGame(dataDir, gameId);
        return record.ok ? succeed(roll().withNames(record.value)) : record;
      },
    },
    analyseGame: {
      args: z.tuple([z.custom<GameRecord>()]),
      async run(given) {
        const record = GAME_RECORD.read(given);
        if (record.is !== 'whole') return refuse('storage.recordSenseless');
        return succeed(await analyse(record.value));
      },
    },
    deleteGame: { args: z.tuple([id]), run: (gameId) => deleteGame(dataDir, gameId) },
    deleteAllGames: { args: z.tuple([]), run: () => gameList.deleteAll() },
    exportAllGames: {
      args: z.tuple([]),
      run: () =>
        saveAs(window, t('book.exportTitle'), `${t('book.fileName')}.csv`, 'csv', async () =>
          bookCsv(dataDir, await gameList.games()),
        ),
    },
    playerStats: {
      args: z.tuple([]),
      run: async () => statsByPlayer(await gameList.games(), roll()),
    },
    progress: {
      args: z.tuple([
        z.union([z.object({ key: playerKey }), z.object({ name: z.string().max(200) })]),
      ]),
      async run(who) {
        const people = roll();
        const key = 'key' in who ? who.key : people.playerIn({ name: who.name, bot: null })?.key;
        return progressOf(key ?? '', await gameList.games(), people, Date.now());
      },
    },
    accuracyTrend: {
      args: z.tuple([playerKey, z.literal(GAME_IDS)]),
      async run(key, game) {
        const games = (await gameList.games()).filter((each) => each.game === game);
        return accuracies.trend(sittingsOf(key, games, roll()));
      },
    },
    renamePlayer: {
      args: z.tuple([playerKey, z.string().max(200)]),
      run: (key, name) => players.rename(key, name),
    },
    mergePlayers: {
      args: z.tuple([playerKey, playerKey]),
      run: (key, intoKey) => players.merge(key, intoKey),
    },
    deletePlayer: { args: z.tuple([playerKey]), run: (key) => players.delete(key) },
    print: { args: z.tuple([]), run: () => print(window) },
    exportSheet: {
      args: z.tuple([gameRecordSchema, z.enum(['pdf', 'csv'])]),
      run: (record, as) => exportSheet(window, record, as),
    },
    define: {
      args: z.tuple([z.string().max(MAX_WORD_LENGTH)]),
      async run(word) {
        const lists = listWordLists(dataDir).map((list) => ({
          ...list,
          given: readGiven(dataDir, list.id),
        }));
        return defineWithLists(await context.lexicon(), lists, word);
      },
    },
    puzzle: {
      args: z.tuple([puzzleRequestSchema]),
      run: async (request) => (await puzzles()).make(request),
    },
    checkPuzzleWord: {
      args: z.tuple([typing, z.enum(GAME_IDS)]),
      run: async (word, game) => (await puzzles()).check(word, game),
    },
    ...wordListHandlers(context),
  };
}

const LETTER_PAPER_COUNTRIES = ['US', 'CA', 'MX', 'PH'];

/** Asks where to save a score sheet. A PDF is the window as it prints, which is the sheet alone. */
function exportSheet(
  window: BrowserWindow,
  record: GameRecord,
  as: 'pdf' | 'csv',
): Promise<Outcome<string | null>> {
  return saveAs(window, t('desktop.saveSheet'), sheetFileName(record, as), as, async () =>
    succeed(as === 'csv' ? sheetCsv(record) : await printToPdf(window)),
  );
}

/** Makes the content only once a place has been chosen. Null if the user thought again. */
async function saveAs(
  window: BrowserWindow,
  title: string,
  defaultPath: string,
  as: 'pdf' | 'csv',
  make: () => Promise<Outcome<string | Buffer>>,
): Promise<Outcome<string | null>> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath,
    filters: [{ name: t(`desktop.fileType.${as}`), extensions: [as] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return succeed(null);
  try {
    const content = await make();
    if (!content.ok) return content;
    await writeFile(filePath, content.value);
    return succeed(basename(filePath));
  } catch (error) {
    return diskRefusal('storage.cannotSave', filePath, error);
  }
}

async function print(window: BrowserWindow): Promise<Outcome> {
  // With no printer, Chromium may show no dialog and never answer.
  const printers = await window.webContents.getPrintersAsync().catch(() => []);
  if (printers.length === 0) return refuse('desktop.notPrinted');
  return new Promise((resolve) => {
    window.webContents.print({}, (printed, failure) => {
      resolve(
        printed || /cancel/i.test(failure) ? succeed(undefined) : refuse('desktop.notPrinted'),
      );
    });
  });
}

function printToPdf(window: BrowserWindow): Promise<Buffer> {
  const pageSize = LETTER_PAPER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4';
  return window.webContents.printToPDF({ pageSize, generateTaggedPDF: true });
}

/** As many words as a preview shows. */
const SHOWN_WORDS = 500;

const details = z.object({
  name: z.string().max(200),
  use: z.enum(WORD_LIST_USES),
  favoured: z.boolean(),
});

/** Too long a text is the host's slip, to be refused in words, so this is only a bound. */
const typing = z.string().max(100_000);

/** An import that is being read, or that waits for the host to say yes. */
interface PendingImport {
  reading: AbortController;
  progress: number;
  found?: { words: string[]; given: GivenByWord };
}

function wordListHandlers(context: LibraryContext): Handlers<WordListBridge> {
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
