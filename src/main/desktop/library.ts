import { z } from 'zod';
import { gameRecordSchema, type GameRecord } from '@shared/game-record';
import type { LibraryBridge } from '@shared/library-bridge';
import { MAX_WORD_LENGTH } from '@shared/text';
import { GameList } from '@main/storage/game-list';
import { statsByName } from '@main/storage/player-stats';
import { deleteGame, readGame, saveGame } from '@main/storage/score-book';
import type { LibraryContext } from './context';
import type { Handlers } from './handler';
import { exportSheet, print } from './library-export';
import { wordListHandlers } from './library-word-lists';

const id = z.string().max(64);

/** The main process's end of the score book and the word lists. */
export function libraryHandlers(context: LibraryContext): Handlers<LibraryBridge> {
  const { dataDir, window } = context;
  const gameList = new GameList(dataDir);
  return {
    saveGame: {
      // Another host's bad record is no fault of the page, so the score book refuses it with a reason.
      args: z.tuple([z.custom<GameRecord>()]),
      run: (record) => saveGame(dataDir, record),
    },
    findGames: {
      args: z.tuple([z.object({ search: z.string().max(200), limit: z.int().min(0) })]),
      run: (query) => gameList.find(query),
    },
    readGame: { args: z.tuple([id]), run: (gameId) => readGame(dataDir, gameId) },
    deleteGame: { args: z.tuple([id]), run: (gameId) => deleteGame(dataDir, gameId) },
    deleteAllGames: { args: z.tuple([]), run: () => gameList.deleteAll() },
    playerStats: { args: z.tuple([]), run: async () => statsByName(await gameList.games()) },
    print: { args: z.tuple([]), run: () => print(window) },
    exportSheet: {
      args: z.tuple([gameRecordSchema, z.enum(['pdf', 'csv'])]),
      run: (record, as) => exportSheet(window, record, as),
    },
    define: {
      args: z.tuple([z.string().max(MAX_WORD_LENGTH)]),
      run: async (word) => (await context.lexicon()).define(word),
    },
    ...wordListHandlers(context),
  };
}
