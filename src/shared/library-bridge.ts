import type { GameRecord } from './game-record';
import type { Outcome } from './outcome';
import type { Meaning } from './words';

/** The score book and the host's word lists. */
export interface LibraryBridge {
  /** Keeps a game that finished at somebody else's table. */
  saveGame(record: GameRecord): Promise<Outcome>;
  define(word: string): Promise<Meaning | null>;
}
