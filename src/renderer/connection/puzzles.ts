import type { GameId } from '@shared/games';
import type { LanguageId } from '@shared/languages';
import { type Outcome } from '@shared/outcome';
import type { Puzzle, PuzzleRequest } from '@shared/library/puzzle';
import type { Meaning, Verdict } from '@shared/languages/words';
import { callForWords } from './table';

/** Where a page gets its puzzles: from its own host, or else from its table's. */
export interface PuzzleSource {
  puzzle(request: PuzzleRequest): Promise<Outcome<Puzzle>>;
  /** By the game's own dictionary, whatever the house rules. Only a listed word may be played. */
  check(word: string, game: GameId, language: LanguageId): Promise<Outcome<Verdict>>;
  /** Null where there is no meaning. */
  define(word: string, language: LanguageId): Promise<Outcome<Meaning | null>>;
}

export const puzzles: PuzzleSource = {
  puzzle: (request) => callForWords({ type: 'puzzle', request }),
  check: (word, game, language) =>
    callForWords({ type: 'check-puzzle-word', game, word, language }),
  define: (word, language) => callForWords({ type: 'define', word, language }),
};
