import type { BrowserWindow } from 'electron';
import type { Resources } from '@main/host/resources';
import type { Lexicon } from '@main/lexicon/types';
import type { Flags } from './flags';

export interface AppFiles extends Resources {
  /** The script that gives a window the bridge. */
  preload: string;
}

/** Where the app is, and how it was started. */
export type Setup = AppFiles & Flags;

/** What the score book and the word lists need from the app around them. */
export interface LibraryContext {
  /** The parent of any dialog. */
  window: BrowserWindow;
  dataDir: string;
  lexicon(): Promise<Lexicon>;
  /** Tells the hosted table, if there is one, that the word lists have changed on disk. */
  wordListsChanged(): void;
}
