import type { BrowserWindow } from 'electron';
import type { Lexicon } from '../lexicon/types';

/** What the score book and the word lists need from the app around them. */
export interface LibraryContext {
  /** The parent of any dialog. */
  window: BrowserWindow;
  dataDir: string;
  lexicon(): Promise<Lexicon>;
  /** Tells the hosted table, if there is one, that the word lists have changed on disk. */
  wordListsChanged(): void;
  /** Calls whoever has subscribed through the library's method of this name. */
  publish(method: `on${string}`, value: unknown): void;
}
