import type { HostMode } from '@shared/bridge';
import type { GameId } from '@shared/games';
import type { TableView } from '@shared/views';
import type { RandomState } from '@main/engine/random';
import type { Lexicon } from '@main/lexicon/types';
import type { Clock } from '@main/table/clock';
import type { PauseCause } from '@main/table/pauses';

export interface HostOptions {
  /** A new table, or the id of a saved one. */
  table: { name: string; mode: HostMode; game?: GameId } | { resume: string };
  dataDir: string;
  /** The built page, which browsers are served. */
  pageDir: string;
  lexicon: Lexicon;
  /** Left out: the saved table's port or the default, or else the next free one. */
  port?: number;
  /** Left out: every adapter. */
  listen?: string;
  mdns: boolean;
  clock?: Clock;
  /** The randomness for each new game. */
  newRandom?: () => RandomState;
}

/** A running table with its server, advertisement, journal and bots. */
export interface Host {
  mode: HostMode;
  /** As `host:port`, for a window on this computer. */
  localAddress: string;
  hostToken: string;
  view(): TableView;
  /** Calls back after anything at the table changes. Returns the function that unsubscribes. */
  onChange(listener: () => void): () => void;
  /** What this computer could not read or save. */
  troubles(): string[];
  /** Logs an error that nothing caught, and pauses the game. */
  fail(error: unknown): void;
  pause(cause: PauseCause): void;
  /** Tells the lobby that the host's word lists have changed on disk. */
  wordListsChanged(): void;
  /** With `save`, an unfinished game can be resumed and its guests are told to wait. */
  close(options: { save: boolean }): Promise<void>;
}
