import type { PlayAction } from '@shared/protocol/client-messages';
import type { LessonList } from '@shared/classroom/views';
import type { GameRecord } from '@shared/games/game-record';
import type { GameId, GameView, HouseRules } from '@shared/games';
import type { Language, LanguageId } from '@shared/languages';
import type { NetworkCheck } from '@shared/protocol/network-check';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { Person } from '@shared/library/people';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import type { SpellingWord } from '@shared/languages/spelling';
import type { TableView } from '@shared/protocol/views';
import type { Meaning, WordListSummary } from '@shared/languages/words';
import type { Dictionary, Lexicon } from '@main/lexicon/types';
import type { Api } from '@main/runtime/ports';
import type { ListPrint } from './state';

/** Who can reach the table, for a host whose window is at the address `asker`. */
export type NetworkChecker = (asker: string) => NetworkCheck;

/** A table, as the bots see it: a seat's view in, and that seat's actions out. */
export interface BotTable {
  view(): TableView;
  /** The cards as one seat sees them. Null in the lobby. */
  cardsFor(seat: number): GameView | null;
  /** The spelling word that a seat holds. */
  spellingWordFor(seat: number): string | undefined;
  dictionary(): Dictionary;
  /** Refused unless a bot is playing the action's seat. */
  actAsBot(action: PlayAction): Outcome;
  onChange(listener: () => void): () => void;
}

/** The words and the memory of the host's computer. What a change writes is part of its commit. */
export interface HostData extends Pick<Lexicon, 'isOffensiveName'> {
  api: Api;
  /** Begins with what these word lists say of the word. */
  define(word: string, listIds: readonly string[], language?: LanguageId): Meaning | null;
  /** Leaves out any word list that cannot be read. */
  dictionary(choice: DictionaryChoice): Dictionary;
  wordLists(): WordListSummary[];
  /** Those of these lists that come with the app. */
  readyMadeLists(listIds: readonly string[]): WordListSummary[];
  /** One of the host's own or a ready-made one, with its words as they are asked. */
  spellingList(listId: string): Outcome<LessonList>;
  /** A language's words that can be dealt, from those of these lists that are its spelling lists. */
  spellingWords(listIds: readonly string[], language: Language): SpellingWord[];
  /** Refused if the list cannot be read. */
  printOf(listId: string): Outcome<ListPrint>;
  /** Forgets the word lists as last read. */
  refresh(): void;
  /** Adds words that a table voted in to a list of the host's. */
  keepWords(words: string[], language: Language): Outcome<WordListSummary>;
  /** The rules that a game starts from: those that the host last chose for it. */
  rulesFor(game: GameId): HouseRules;
  rememberRules(rules: HouseRules): void;
  /** Whether the next table starts with Make it fair on. */
  rememberFair(on: boolean): void;
  /** Takes a reopened game out of the score book. */
  withdrawGame(id: string): void;
  /** Those whom the host remembers, latest first. */
  people(): Person[];
  /** Whether the host has yet to say of any of them who they are. */
  hasUnsettledNamesake(): boolean;
  /** Alters them as they are now. */
  changePeople(alter: (people: Person[]) => Person[]): void;
  /** Gives the id that they have from now on. */
  mergePeople(keptId: string, goneId: string): Outcome<string>;
  /** The ids of a device's people. */
  peopleOf(deviceId: string | undefined): string[];
  linkDevice(deviceId: string | undefined, personId: string): void;
  /** The score book's spelling of this name, if any of its games was played under it. */
  playerNamed(name: string): string | undefined;
  saveGame(record: GameRecord): Outcome;
  /** Logs a fault, and returns a message that says where. */
  logFault(error: unknown): Message;
}
