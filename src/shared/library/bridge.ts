import type { Analysis } from './analysis';
import type { BackupBridge } from './backups';
import type { BotLevel } from '@shared/games/bots';
import type { GameRecord } from '@shared/games/game-record';
import type { GameId } from '@shared/games';
import type { InLanguage, LanguageId } from '@shared/languages';
import type { ListPage, TypedEntry } from './list-entry';
import type { Look } from './looks';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { AccuracyTrend, Progress } from './progress';
import type { Puzzle, PuzzleRequest } from './puzzle';
import type { ImportPreview } from './word-import';
import type { Meaning, Spellings, Verdict, WordListSummary } from '@shared/languages/words';

export const MAX_LIST_NAME_LENGTH = 60;

/** What the host chooses about a word list. */
export type ListDetails = Pick<WordListSummary, 'name' | 'use' | 'favoured'>;

/** A word with the cards that it shed, or the points that it scored. */
export interface BestWord extends InLanguage {
  word: string;
  /** Its true spelling, where that differs. */
  spelling?: string;
  worth: number;
}

/** One seat's part in a finished game. */
export interface SeatSummary {
  name: string;
  bot: BotLevel | null;
  personId?: string;
  look?: Look;
  total: number;
  won: boolean;
  words: BestWord[];
}

/** A line of the score book. */
export interface GameSummary extends InLanguage {
  id: string;
  finishedAt: string;
  tableName: string;
  game: GameId;
  best: 'lowest' | 'highest';
  endedEarly: boolean;
  /** Somebody had a handicap of cards, swaps or points. */
  handicapped?: true;
  players: SeatSummary[];
}

export interface GamesPage {
  /** Newest first. */
  games: GameSummary[];
  /** How many games match, on this page or not. */
  matching: number;
  /** How many games the book holds. */
  total: number;
  /** Why the book could not be read. */
  problems: Message[];
}

/** How one player has done at one of the games. Scores of different games cannot be compared. */
export interface GameStats {
  game: GameId;
  best: 'lowest' | 'highest';
  games: number;
  wins: number;
  average: number;
  bestWords: BestWord[];
  /** The latest games, oldest first. */
  form: { finishedAt: string; total: number; won: boolean }[];
}

/** Whom the score book counts: a person, or every bot of one level. */
export interface BookPlayer {
  /** Names the player to `renamePlayer`, `mergePlayers` and `deletePlayer`. */
  key: string;
  name: string;
  bot: BotLevel | null;
  look?: Look;
  /** The other names that are taken to mean this person. */
  formerNames: string[];
}

export interface PlayerStats extends BookPlayer {
  games: number;
  wins: number;
  byGame: GameStats[];
}

/** The score book and the host's word lists. */
export interface LibraryBridge extends WordListBridge, BackupBridge {
  /** Keeps a game that finished at somebody else's table. */
  saveGame(record: GameRecord): Promise<Outcome>;
  /** The newest `limit` games with `search` in a player's name, the table's or the game's. */
  findGames(query: { search: string; limit: number }): Promise<GamesPage>;
  readGame(id: string): Promise<Outcome<GameRecord>>;
  /** What the coach makes of a finished game, from this table or any other. */
  analyseGame(record: GameRecord): Promise<Outcome<Analysis>>;
  deleteGame(id: string): Promise<Outcome>;
  deleteAllGames(): Promise<Outcome>;
  /** Asks where to save every game as one CSV file, and answers as `exportFile` does. */
  exportAllGames(): Promise<Outcome<string | null>>;
  /** Everybody who is remembered or has played, those with most games first, and then the bots. */
  playerStats(): Promise<PlayerStats[]>;
  /** How a player has done against the bots: one of the book's, or whoever goes by a name. */
  progress(who: { key: string } | { name: string }): Promise<Progress>;
  accuracyTrend(key: string, game: GameId): Promise<AccuracyTrend>;
  /** Gives the player's key, which may have changed. */
  renamePlayer(key: string, name: string): Promise<Outcome<string>>;
  /** Makes one player of two, with the name and look of `intoKey`. Gives that player's key. */
  mergePlayers(key: string, intoKey: string): Promise<Outcome<string>>;
  /** Forgets a person, and takes their name off their games. The games stay. */
  deletePlayer(key: string): Promise<Outcome>;
  /** Opens the system's print dialog for the page, and says so if it cannot print. */
  print(): Promise<Outcome>;
  /**
   * Asks where to save this CSV, or with null a PDF of the page as it prints. Gives the file's
   * name, or null if the user thought again.
   */
  exportFile(name: string, csv: string | null): Promise<Outcome<string | null>>;
  /** Begins with what any of the host's lists says of the word. */
  define(word: string, language?: LanguageId): Promise<Meaning | null>;
  spellings(words: string[], language: LanguageId): Promise<Spellings>;
  puzzle(request: PuzzleRequest): Promise<Outcome<Puzzle>>;
  /** By the game's own dictionary, with none of the host's lists. */
  checkPuzzleWord(word: string, game: GameId, language?: LanguageId): Promise<Verdict>;
}

export interface WordListBridge {
  wordLists(): Promise<{ lists: WordListSummary[]; problems: Message[] }>;
  /** The first words of a list that have `search` in them. */
  findInWordList(id: string, search: string): Promise<Outcome<ListPage>>;
  /** Adds a word, or puts it in the place of the word `replacing`. */
  putWord(id: string, typed: TypedEntry, replacing?: string): Promise<Outcome<WordListSummary>>;
  removeWord(id: string, word: string): Promise<Outcome<WordListSummary>>;
  changeWordList(id: string, details: ListDetails): Promise<Outcome<WordListSummary>>;
  removeWordList(id: string): Promise<Outcome>;

  /** Reads a file and holds its words, in place of any import under way. Nothing is saved yet. */
  previewImport(
    bytes: Uint8Array,
    column?: string,
    language?: LanguageId,
  ): Promise<Outcome<ImportPreview>>;
  /** How much of that file has been read, from 0 to 1. */
  importProgress(): Promise<number>;
  /** Saves the previewed words as a new list, in the language that they were read in. */
  finishImport(details: ListDetails): Promise<Outcome<WordListSummary>>;
  cancelImport(): Promise<void>;
}

/** Every method of the bridge, for the preload script to forward. Each one is a plain call. */
export const LIBRARY_METHODS = [
  'saveGame',
  'findGames',
  'readGame',
  'analyseGame',
  'deleteGame',
  'deleteAllGames',
  'exportAllGames',
  'playerStats',
  'progress',
  'accuracyTrend',
  'renamePlayer',
  'mergePlayers',
  'deletePlayer',
  'print',
  'exportFile',
  'define',
  'spellings',
  'puzzle',
  'checkPuzzleWord',
  'wordLists',
  'findInWordList',
  'putWord',
  'removeWord',
  'changeWordList',
  'removeWordList',
  'previewImport',
  'importProgress',
  'finishImport',
  'cancelImport',
  'lastBackup',
  'backUp',
  'chooseBackup',
  'restoreBackup',
] as const satisfies readonly (keyof LibraryBridge)[];
