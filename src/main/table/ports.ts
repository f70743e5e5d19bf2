import type { ClientMessage, PlayAction } from '@shared/protocol/client-messages';
import type { GameRecord } from '@shared/games/game-record';
import type { GameId, GameView, HouseRules } from '@shared/games';
import type { Language, LanguageId } from '@shared/languages';
import type { NetworkCheck } from '@shared/protocol/network-check';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';
import type { Person } from '@shared/library/people';
import type { FarewellCause, TableSummary } from '@shared/protocol';
import type { DictionaryChoice } from '@shared/games/rule-schemas';
import type { SpellingWord } from '@shared/languages/spelling';
import type { TableView } from '@shared/protocol/views';
import type { Meaning, WordListSummary } from '@shared/languages/words';
import type { Dictionary, Lexicon } from '@main/lexicon/types';
import type { ListPrint } from './state';

/** One connection, as the table sees it. */
export interface Peer {
  /** Where it comes from, so that wrong codes can be counted. */
  address: string;
  /** Sends one server message, already in JSON. */
  send(json: string): void;
  /** Sends a farewell and closes the connection. */
  dismiss(cause: FarewellCause, why: Message): void;
}

/** The table's end of one connection. */
export interface Session<Said = ClientMessage> {
  /** Whether a hello has been accepted. */
  readonly admitted: boolean;
  receive(message: Said): void;
  /** The connection is gone, for whatever reason. */
  end(): void;
}

/** A table or a room, as the network sees it. */
export interface Joinable<Said = ClientMessage> {
  /** Greets a new connection. */
  connect(peer: Peer): Session<Said>;
  summary(): TableSummary;
  /** Calls back after anything at the table changes. Returns the function that unsubscribes. */
  onChange(listener: () => void): () => void;
}

/** Who can reach the table, for a host whose window is at the address `asker`. */
export type NetworkChecker = (asker: string) => NetworkCheck;

/** Where a table writes before it tells anybody. */
export interface Journal<Entry> {
  /** After a failure, the journal is as it was. Without `flush`, success means safely on disk. */
  append(entry: Entry): Outcome;
  /** Replaces all entries with this one, wholly or not at all. */
  restart(entry: Entry): Outcome;
  /** Puts the entries so far on disk while the thread goes on. A failure drops all that are not. */
  flush?(done: (saved: Outcome) => void): Promise<void>;
  /** The same, with the thread waiting. */
  flushNow?(): Outcome;
}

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

/** The words and the memory of the host's computer. */
export interface HostData extends Pick<Lexicon, 'isOffensiveName' | 'spellings'> {
  /** Begins with what these word lists say of the word. */
  define(word: string, listIds: readonly string[], language?: LanguageId): Meaning | null;
  /** Leaves out any word list that cannot be read. */
  dictionary(choice: DictionaryChoice): Dictionary;
  wordLists(): WordListSummary[];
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
  rememberRules(rules: HouseRules): Outcome;
  /** Those whom the host remembers, latest first. */
  people(): Person[];
  /** Alters them as they are now. May succeed with something to tell the host. */
  changePeople(alter: (people: Person[]) => Person[]): Outcome<Message | undefined>;
  /** May succeed with something to tell the host. */
  saveGame(record: GameRecord): Outcome<Message | undefined>;
  /** Keeps a fault where the host can find it, and says where. */
  logFault(error: unknown): Message;
}
