import type { LanguageId } from '@shared/languages';
import type { Locale } from '@shared/i18n/locales';
import type { Discovery } from '.';
import type { GameId } from '@shared/games';
import type { LibraryBridge } from '@shared/library/bridge';
import type { Message } from '@shared/i18n';
import type { Outcome } from '@shared/outcome';

/** All that a window needs to get back to its place at a table. */
export interface Seating {
  tableId: string;
  tableName: string;
  /** As `host:port`, where the table was last reached. */
  address: string;
  token: string;
  /** How this app is hosting the table; null for somebody else's. */
  hosting: HostMode | null;
}

/** `solo` and `tutorial` tables are private to this computer; a tutorial has a set deal and is not kept. */
export type HostMode = 'lan' | 'solo' | 'tutorial';

export interface UnfinishedGame {
  tableId: string;
  tableName: string;
  game: GameId;
  players: string[];
  savedAt: string;
}

/** A class's lesson that was saved, or cut short. */
export interface UnfinishedRoom {
  roomId: string;
  name: string;
  savedAt: string;
}

export type MenuCommand =
  'rules' | 'shortcuts' | 'help' | 'about' | 'settings' | 'score-book' | 'word-lists';

export interface About {
  version: string;
  electron: string;
  /** The licences of the libraries, fonts and word data, as plain text. */
  licences: string;
}

/** Returns the function that unsubscribes. */
export type Subscribe<Value> = (listener: (value: Value) => void) => () => void;

/** What the desktop app adds to the page, as `window.wordtable`. A browser has none of it. */
export interface DesktopBridge {
  host(request: {
    tableName: string;
    mode: HostMode;
    game?: GameId;
    language?: LanguageId;
  }): Promise<Outcome<Seating>>;
  /** `problems` name the saved games that could not be read, and what became of them. */
  unfinishedGames(): Promise<{ games: UnfinishedGame[]; problems: Message[] }>;
  resume(tableId: string): Promise<Outcome<Seating>>;
  discard(tableId: string): Promise<Outcome>;
  /** Opens a class's room: a new one, or the unfinished one with this id. */
  hostClass(resume: string | null): Promise<Outcome<Seating>>;
  unfinishedRoom(): Promise<UnfinishedRoom | null>;
  /** Closes the hosted table or room. With `save`, an unfinished game can be resumed later. */
  stopHosting(options: { save: boolean }): Promise<void>;

  /** Where this window sits. It outlasts a reload; a guest's also outlasts the app. */
  seating(): Promise<Seating | null>;
  /** Remembers a guest's seat, or with null forgets it. */
  setSeating(seating: Seating | null): Promise<void>;
  /** Whether this window holds a seat in a game under way, so that closing it asks first. */
  setPlaying(playing: boolean): Promise<void>;
  /** What this window reads, which the menus, dialogs and exports follow. */
  setLocale(locale: Locale, tag: string): Promise<void>;

  /** Looks for tables for as long as anybody is subscribed. */
  onDiscovery: Subscribe<Discovery>;
  onMenuCommand: Subscribe<MenuCommand>;

  /** Opens a second window, without this bridge, at `#screen=TOKEN&at=HOST:PORT`. */
  openScreen(screenToken: string): Promise<void>;
  /** Flashes the taskbar or bounces the dock icon, if the window is not in front. */
  askForAttention(): Promise<void>;
  about(): Promise<About>;

  library: LibraryBridge;
}

/**
 * The one IPC channel behind the bridge. A call is `(method, ...args)` from the page, and news for
 * a subscriber is `(method, value)` to it.
 */
export const BRIDGE_CHANNEL = 'wordtable';

/** On the channel, a method of the library has this before its name. */
export const LIBRARY_PREFIX = 'library.';
