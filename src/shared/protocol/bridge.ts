import type { Locale } from '@shared/i18n/locales';
import type { GameId } from '@shared/games';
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

/** What the desktop's page keeps that names somebody. */
export interface TypedNames {
  name?: string;
  /** Its seats at other people's tables. */
  tickets?: { names: string[]; tableName?: string }[];
}

/** `solo` and `tutorial` tables are private to this computer; a tutorial has a set deal and is not kept. */
export type HostMode = 'lan' | 'solo' | 'tutorial';

export interface UnfinishedGame {
  tableId: string;
  tableName: string;
  game: GameId;
  realCards?: true;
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
  /** The way to this app's own host, on loopback: `host:port`, and the data folder's token. */
  hostLink(): Promise<{ address: string; token: string }>;

  /** This window's seat at somebody else's table. It outlasts the app. */
  seating(): Promise<Seating | null>;
  /** Remembers that seat, or with null forgets it. */
  setSeating(seating: Seating | null): Promise<void>;
  typedNames(): Promise<TypedNames>;
  /** Replaces those that are given. */
  keepTypedNames(change: TypedNames): Promise<Outcome>;
  /** Empties Chromium's storage files. Returns the items to put back, having kept a copy. */
  wipeStorage(items: Record<string, string>): Promise<Outcome<Record<string, string>>>;
  /** For a later launch, which has found those items in place. */
  dropStorageCopy(): Promise<void>;
  /** Whether this window holds a seat in a game under way, so that closing it asks first. */
  setPlaying(playing: boolean): Promise<void>;
  /** What this window reads, which the menus and dialogs follow. */
  setLocale(locale: Locale, tag: string): Promise<void>;

  onMenuCommand: Subscribe<MenuCommand>;

  /** Opens a second window, without this bridge, at `#screen=TOKEN&at=HOST:PORT`. */
  openScreen(screenToken: string): Promise<void>;
  /** Flashes the taskbar or bounces the dock icon, if the window is not in front. */
  askForAttention(): Promise<void>;
  about(): Promise<About>;

  /** Opens the system's print dialog for the page, and says so if it cannot print. */
  print(): Promise<Outcome>;
  /**
   * Asks where to save a file, whose name ends in `.csv`, `.db` or `.pdf`. With no content it is a
   * PDF of the page as it prints. Gives the name chosen, or null if the user thought again.
   */
  saveFile(name: string, content: string | Uint8Array | null): Promise<Outcome<string | null>>;
}

/** Speech for the app on Linux, as `window.wordtableSpeech`. Elsewhere Chromium has its own. */
export interface SpeechBridge {
  /** Tags such as `en-GB`. There are none if speech-dispatcher is missing, or does not answer. */
  spokenLanguages(): Promise<string[]>;
  /** Says this after whatever is being said, in one of those languages. */
  speak(text: string, language: string): Promise<void>;
  hush(): Promise<void>;
}

/**
 * The one IPC channel behind the bridge. A call is `(method, ...args)` from the page, and news for
 * a subscriber is `(method, value)` to it.
 */
export const BRIDGE_CHANNEL = 'wordtable';
