import { app, type BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Analysis } from '@shared/library/analysis';
import type { GameRecord } from '@shared/games/game-record';
import { GAME_IDS } from '@shared/games';
import { languageIn } from '@shared/languages';
import { lazy } from '@shared/lazy';
import type { GameSummary, LibraryBridge } from '@shared/library/bridge';
import { refuse, succeed } from '@shared/outcome';
import { puzzleRequestSchema } from '@shared/library/puzzle-schemas';
import { languageSchema } from '@shared/games/rule-schemas';
import { MAX_WORD_LENGTH } from '@shared/text';
import { defineWithLists } from '@main/lexicon/list-meanings';
import type { Dictionary, Lexicon } from '@main/lexicon/types';
import { Accuracies } from '@main/library/accuracies';
import { bookCsv } from '@main/library/book-csv';
import { BookPlayers } from '@main/library/book-players';
import { findGames, playedBy } from '@main/library/game-list';
import { readPeople } from '@main/storage/people';
import { statsByPlayer } from '@main/library/player-stats';
import { progressOf, sittingsOf } from '@main/library/progress';
import { Roll } from '@main/library/roll';
import {
  deleteAllGames,
  deleteGame,
  GAME_RECORD,
  listGames,
  readGame,
  saveGame,
} from '@main/storage/score-book';
import { listWordLists, readGiven, readWordList } from '@main/storage/word-lists';
import { Analyses } from '@main/library/analysis';
import { Puzzles } from '@main/library/puzzles';
import { t } from '@main/host-locale';
import { MOST_SPELLINGS_ASKED } from '@shared/languages/words';
import { backupHandlers } from './backups';
import type { Handlers } from './ipc';
import { exportFile, print, saveAs } from './printing';
import { id, type ListsContext, typing, wordListHandlers } from './word-lists';

const shortText = z.string().max(MAX_WORD_LENGTH);
const playerKey = z.string().max(2000);

/** What the score book and the word lists need from the app around them. */
interface LibraryContext extends ListsContext {
  /** The parent of any dialog. */
  window: BrowserWindow;
  lexicon(): Promise<Lexicon>;
}

/** The main process's end of the score book and the word lists. */
export function libraryHandlers(context: LibraryContext): Handlers<LibraryBridge> {
  const { database, window } = context;
  const players = new BookPlayers(database);
  const analyses = new Analyses();
  const puzzles = lazy(async () => {
    const lexicon = await context.lexicon();
    return new Puzzles((choice) => lexicon.dictionary(choice));
  });
  const roll = (): Roll => new Roll(readPeople(database));
  const gamesOf = (key: string): GameSummary[] =>
    listGames(database, [playedBy(database, key, roll())]);

  async function analyse(record: GameRecord): Promise<Analysis> {
    const lexicon = await context.lexicon();
    const choice = record.rules.dictionary;
    const dictionary = (): Dictionary => {
      const lists = choice.lists.map((listId) => readWordList(database, listId));
      return lexicon.dictionary(
        choice,
        lists.flatMap((list) => (list.ok ? [list.value] : [])),
      );
    };
    return analyses.of(record, dictionary);
  }

  const accuracies = new Accuracies(database, app.getVersion(), async (record) =>
    (await analyse(record)).seats.map(({ accuracy }) => accuracy),
  );

  return {
    saveGame: {
      // Another host's bad record is no fault of the page, so the score book refuses it and says why.
      args: z.tuple([z.custom<GameRecord>()]),
      run: (record) => saveGame(database, record),
    },
    findGames: {
      args: z.tuple([z.object({ search: z.string().max(200), limit: z.int().min(0) })]),
      run: (query) => findGames(database, query),
    },
    readGame: {
      args: z.tuple([id]),
      run(matchId) {
        const record = readGame(database, matchId);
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
    deleteGame: { args: z.tuple([id]), run: (matchId) => deleteGame(database, matchId) },
    deleteAllGames: { args: z.tuple([]), run: () => deleteAllGames(database) },
    exportAllGames: {
      args: z.tuple([]),
      run: () =>
        saveAs(window, t('book.exportTitle'), `${t('book.fileName')}.csv`, 'csv', () =>
          bookCsv(database),
        ),
    },
    playerStats: {
      args: z.tuple([]),
      run: () => statsByPlayer(listGames(database), roll()),
    },
    progress: {
      args: z.tuple([
        z.union([z.object({ key: playerKey }), z.object({ name: z.string().max(200) })]),
      ]),
      run(who) {
        const people = roll();
        const key = 'key' in who ? who.key : people.playerIn({ name: who.name, bot: null })?.key;
        return progressOf(key ?? '', gamesOf(key ?? ''), people, Date.now());
      },
    },
    accuracyTrend: {
      args: z.tuple([playerKey, z.literal(GAME_IDS)]),
      run(key, game) {
        const games = gamesOf(key).filter((each) => each.game === game);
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
    exportFile: {
      args: z.tuple([z.string().max(200), z.string().nullable()]),
      run: (name, csv) => exportFile(window, name, csv),
    },
    define: {
      args: z.tuple([shortText, languageSchema.optional()]),
      async run(word, language) {
        const lists = listWordLists(database).map((list) => ({
          ...list,
          given: readGiven(database, list.id),
        }));
        return defineWithLists(await context.lexicon(), lists, word, languageIn({ language }));
      },
    },
    spellings: {
      args: z.tuple([z.array(shortText).max(MOST_SPELLINGS_ASKED), languageSchema]),
      run: async (words, language) => (await context.lexicon()).spellings(words, language),
    },
    puzzle: {
      args: z.tuple([puzzleRequestSchema]),
      run: async (request) => (await puzzles()).make(request),
    },
    checkPuzzleWord: {
      args: z.tuple([typing, z.enum(GAME_IDS), languageSchema.optional()]),
      run: async (word, game, language) => (await puzzles()).check(word, game, language),
    },
    ...wordListHandlers(context),
    ...backupHandlers(window, database),
  };
}
