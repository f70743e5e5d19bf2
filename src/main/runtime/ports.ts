import type { Access, Call } from '@shared/api';
import type { LessonList } from '@shared/classroom/views';
import type { GameRecord } from '@shared/games/game-record';
import type { LanguageId } from '@shared/languages';
import type { Meaning } from '@shared/languages/words';
import type { Outcome } from '@shared/outcome';
import type { Message } from '@shared/i18n';
import type { FarewellCause, TableSummary } from '@shared/protocol';
import type { ClientMessage } from '@shared/protocol/client-messages';
import type { Clock } from './clock';

/** The network's end of one socket. */
export interface Peer {
  /** Where it comes from, so that wrong codes can be counted. */
  address: string;
  /** Sends one server message, already in JSON. */
  send(json: string): void;
  /** Sends a farewell and closes the socket. */
  dismiss(cause: FarewellCause, why: Message): void;
}

/** Who practises spellings, and on which list. */
export interface Practiser {
  personId: string;
  list: Pick<LessonList, 'id' | 'name' | 'language' | 'words'>;
  /** A device that is not known to be their own gets nothing from outside this lesson. */
  lesson?: { id: string; isOwnDevice: boolean };
}

/** Who makes a call to the API. */
export interface Caller {
  access: Access;
  /** Its socket. */
  peer: Peer;
  requestId: string;
  /** The device that the host knows it as. A screen has none, and nor has the host. */
  deviceId?: string;
  /** What the table adds, if the call came through one. */
  table?: {
    language: LanguageId;
    /** Begins with what its word lists say. */
    define(word: string, language: LanguageId): Meaning | null;
    /** The last game to finish there. */
    record(): GameRecord | null;
  };
  /** What a room adds to a pupil's practice. */
  pupil?: Practiser;
}

export type Answer = Outcome<unknown> | Promise<Outcome<unknown>>;

/** The API, as a channel sees it. */
export interface Api {
  /** Whether this is the data folder's token. If so, the socket holds it until `release`. */
  admit(peer: Peer, token: string): boolean;
  release(peer: Peer): void;
  /** Nothing, unless the socket holds that token. */
  accessOf(peer: Peer): Access | undefined;
  answer(caller: Caller, call: Call): Answer;
}

/** For a table that the app runs by itself, where the data folder's token gives no powers. */
export function withoutHost(api: Api): Api {
  return { ...api, admit: () => false };
}

/** A table's or a room's end of one socket. */
export interface Session<Received = ClientMessage> {
  /** Whether a hello has been accepted. */
  readonly admitted: boolean;
  receive(message: Received): void;
  /** The socket is gone, for whatever reason. */
  end(): void;
}

/** The way in to a table or a room. */
export interface Entrance<Received = ClientMessage> {
  /** Greets a new socket. */
  connect(peer: Peer): Session<Received>;
}

/** A table or a room, as whoever hosts it sees it. */
export interface Hostable<View = unknown> {
  /** For all timers that serve it, so that a fault in one is caught. */
  readonly clock: Clock;
  /** What its host sees. */
  view(): View;
  summary(): TableSummary;
  /** Whether it has a game or a lesson to go on with. */
  isUnfinished(): boolean;
  /** What this computer could not read or save. */
  troubles(): Message[];
  /** Calls back after each commit that changes it. Returns the function that unsubscribes. */
  onChange(listener: () => void): () => void;
  /** Whatever was saved comes back paused. `notices` are for its host. */
  open(notices?: Message[]): void;
  /** With `save`, guests are asked to wait for it to be resumed. */
  close(how: { save: boolean }): void;
  /** The computer is going to sleep. */
  suspend(): void;
  /** Logs an error that nothing expected, and stops whatever it may have harmed. */
  fail(error: unknown): void;
  setInviteUrls(urls: string[]): void;
  wordListsChanged(): void;
  /** Somebody has been renamed, merged or deleted from outside. */
  peopleChanged(): void;
}
